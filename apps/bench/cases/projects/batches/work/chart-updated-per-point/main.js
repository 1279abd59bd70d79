import Chart from 'chart.js/auto';
import { records } from './data.js';

const chart = new Chart(document.querySelector('canvas'), {
  type: 'line',
  data: { labels: [], datasets: [{ label: 'Depth', data: [] }] },
});

document.getElementById('import').addEventListener('click', function importReadings() {
  for (const { id, amount } of records(400)) {
    chart.data.labels.push(id);
    chart.data.datasets[0].data.push(amount);
    chart.update('none');
  }
});
