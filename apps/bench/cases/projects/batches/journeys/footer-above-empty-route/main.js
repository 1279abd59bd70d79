import { createApp, h, ref } from 'vue';
import { records } from './data.js';

const orders = ref([]);

async function loadOrders() {
  const { count } = await (await fetch('/api/orders')).json();
  orders.value = records(count);
}

createApp(() =>
  h(
    'table',
    orders.value.map(({ name, amount }) => h('tr', [h('td', name), h('td', amount)])),
  ),
).mount('#app');
fetch('/api/profile');
loadOrders();
