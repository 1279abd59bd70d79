import { createApp } from 'vue';
import LandingsReport from './LandingsReport.vue';

createApp(LandingsReport).mount('#app');
