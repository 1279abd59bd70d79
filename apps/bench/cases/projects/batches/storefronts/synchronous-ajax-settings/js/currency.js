function showPrices(rates) {
  $(() => $('.price').text((_, pounds) => `€${(pounds * rates.EUR).toFixed(2)}`));
}

function loadRates() {
  $.ajax({ url: '/ajax/exchange-rates', async: false, dataType: 'json', success: showPrices });
}

loadRates();
