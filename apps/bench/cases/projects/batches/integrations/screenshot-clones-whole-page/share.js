import { records } from './data.js';

function fillLog() {
  for (const record of records(600)) {
    const row = document.getElementById('log').insertRow();
    for (const value of Object.values(record)) row.insertCell().textContent = value;
  }
}

function countShare() {
  localStorage.shares = Number(localStorage.shares ?? 0) + 1;
  document.getElementById('shared').textContent = `Shared ${localStorage.shares} times`;
}

async function shareSummary() {
  const canvas = await html2canvas(document.getElementById('summary'), { logging: false });
  canvas.toBlob((image) => navigator.sendBeacon('/beacon', image));
}

fillLog();
document.getElementById('share').addEventListener('click', countShare);
document.getElementById('share').addEventListener('click', shareSummary);
