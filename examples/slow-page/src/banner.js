// Stands in for a third party's promotion tag.
function showBanner({ message }) {
  const banner = document.createElement('aside');
  banner.style.cssText = 'height:190px;font:24px/190px sans-serif;text-align:center;background:#f4c95d';
  banner.textContent = message;
  document.body.prepend(banner);
}

fetch('https://cdn.promo.example/campaign')
  .then((response) => response.json())
  .then(showBanner);
