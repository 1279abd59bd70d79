import { records } from './data.js';
import { attachTooltip } from './tooltips.js';

document.querySelector('table').innerHTML = records(250)
  .map(
    ({ name, note, amount }) => `<tr><td>${name}<td>${amount}<td><button data-note="${note}">Note</button>`,
  )
  .join('');
document.querySelectorAll('[data-note]').forEach(attachTooltip);

function showProgress() {
  document.querySelector('progress').value = scrollY / 8000;
}
addEventListener('scroll', showProgress, { passive: true });
