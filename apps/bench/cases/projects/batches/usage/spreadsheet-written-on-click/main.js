import { records } from './data.js';
import { buildWorkbook } from './workbook.js';

const entries = records(5000);
const status = document.querySelector('#status');

function auditExport() {
  const total = entries.reduce((sum, { amount }) => sum + amount, 0);
  navigator.sendBeacon('/beacon', JSON.stringify({ total }));
}

function offerFile(bytes) {
  status.innerHTML = `<a download="ledger.xlsx" href="${URL.createObjectURL(new Blob([bytes]))}">Save</a>`;
}

document.querySelector('#export').addEventListener('click', () => {
  status.textContent = 'Preparing';
  auditExport();
  offerFile(buildWorkbook(entries));
});
