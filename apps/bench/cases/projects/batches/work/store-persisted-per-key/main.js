import { createApp } from 'vue';
import OrderFilter from './OrderFilter.vue';
import { pinia } from './store.js';

createApp(OrderFilter).use(pinia).mount('#app');
