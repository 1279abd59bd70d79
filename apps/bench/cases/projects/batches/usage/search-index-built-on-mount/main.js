import { createApp, h } from 'vue';
import HelpSearch from './HelpSearch.vue';
import PopularArticles from './PopularArticles.vue';

createApp(() => [h('h1', 'Help centre'), h(HelpSearch), h(PopularArticles)]).mount('#app');
