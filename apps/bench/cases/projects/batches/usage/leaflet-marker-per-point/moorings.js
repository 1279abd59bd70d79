import { random, records } from './data.js';

const moorings = records(1100).map(({ name }) => ({
  name,
  position: [50 + random(1000) / 1000, -2 + random(3000) / 1000],
}));
const map = L.map('map').setView([50.5, -0.5], 8);
const icon = L.divIcon({ html: '<b>M</b>' });

function plotMoorings() {
  for (const { name, position } of moorings)
    L.marker(position, { icon, title: name }).bindPopup(name).addTo(map);
}

function showCount() {
  document.querySelector('#count').textContent = `${moorings.length.toLocaleString()} moorings`;
}

document.querySelector('#show').addEventListener('click', () => {
  showCount();
  plotMoorings();
});
