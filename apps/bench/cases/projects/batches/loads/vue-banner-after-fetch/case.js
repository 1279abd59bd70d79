export default {
  builder: 'vite',
  url: 'https://www.greengrocer.test/',
  routes: {
    '/api/promotion': { delay: 1100, json: { text: 'Free delivery this week' } },
    '/api/basket': { delay: 1060, json: { count: 3 } },
  },
  twin: {
    edits: [
      ['PromoBanner.vue', 'v-if="promotion" ', ''],
      ['PromoBanner.vue', 'promotion.text', 'promotion?.text'],
    ],
  },
  truth: {
    question: 'Our CLS went up last month. What moves the page?',
    stack: 'vue 3, vite',
    cause:
      'PromoBanner appears above the products when /api/promotion answers. The basket count changes just before, and moves nothing.',
    metric: 'cls',
    evidence: ['PromoBanner|/api/promotion'],
    advice: 'reserve|space|min-height|overlay',
    innocent: ['rum.js', '/api/basket'],
    fix: 'Reserve the space of the banner.',
  },
};
