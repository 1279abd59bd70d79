import { marked } from 'marked';
import { createApp, h } from 'vue';
import { EntryForm } from './entry-form.js';

createApp(() => [
  h('h1', 'Win a weekend afloat'),
  h('img', { class: 'hero', src: '/img/prize.jpg', alt: '' }),
  h('div', { innerHTML: marked.parse('Closes on **Friday**.') }),
  h(EntryForm),
]).mount('#app');
