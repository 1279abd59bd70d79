import { createApp } from 'vue';
import ShiftTable from './ShiftTable.vue';

createApp(ShiftTable).mount('#app');
