function showAppBanner() {
  $('#get-app').slideDown(500);
}

setTimeout(showAppBanner, 1200);
