import { createApp, h, ref } from 'vue';
import { records } from './data.js';
import PromoBanner from './PromoBanner.vue';

const count = ref(0);
fetch('/api/basket').then(async (response) => {
  count.value = (await response.json()).count;
});
const products = records(24);
const cards = () =>
  products.map(({ name, note }) => h('div', { class: 'card' }, [h('b', name), h('p', note)]));

createApp({
  render: () => [h('p', `Basket: ${count.value}`), h(PromoBanner), h('div', { class: 'cards' }, cards())],
}).mount('#app');
