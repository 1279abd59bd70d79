import { createApp } from 'vue';
import DraftList from './DraftList.vue';

createApp(DraftList).mount('#app');
