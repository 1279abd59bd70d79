import { getJson } from './api.js';

export function scheduleDeliveryCheck() {
  setTimeout(checkDelivery, 10);
}

async function checkDelivery() {
  const { days } = await getJson('/api/delivery');
  document.getElementById('delivery').textContent = `In stock, with you in ${days} days`;
}
