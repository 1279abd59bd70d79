function showTide({ target }) {
  target.textContent = require('./vendor/tides.cjs').highest.toFixed(2);
}

document.getElementById('tide').addEventListener('click', showTide);
