import { createPinia, defineStore } from 'pinia';
import { records } from './data.js';

function persistState(_mutation, state) {
  sessionStorage.setItem('orders', JSON.stringify(state));
}

export const pinia = createPinia().use(({ store }) => {
  store.$subscribe(persistState);
});
export const ordersStore = defineStore('orders', { state: () => ({ filter: '', orders: records(24000) }) });
