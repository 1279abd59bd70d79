function hidePreloader() {
  $('#preloader').remove();
  $('#content').show();
}

$(window).on('load', hidePreloader);
$(function markExternalLinks() {
  $('a[href^="http"]').attr('target', '_blank');
});
