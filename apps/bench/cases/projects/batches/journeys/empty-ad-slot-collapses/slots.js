function collapseEmptySlot(slot) {
  slot.style.display = 'none';
}

fetch('https://ads.bidharbour.test/auction')
  .then((response) => response.json())
  .then(function onAuction({ filled }) {
    if (!filled) collapseEmptySlot(document.getElementById('billboard'));
  });
