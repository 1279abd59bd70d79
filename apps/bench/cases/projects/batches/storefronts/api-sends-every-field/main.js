import { createApp } from 'vue';
import ArticleList from './ArticleList.vue';

createApp(ArticleList).mount('#app');
fetch('/api/unread');
