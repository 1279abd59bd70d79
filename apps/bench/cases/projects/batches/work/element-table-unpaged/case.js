export default {
  builder: 'static',
  maps: false,
  skipLoad: true,
  steps: [{ click: '#show' }],
  page: {
    head: '<link rel="stylesheet" href="/npm/element-plus/dist/index.css">',
    end: '<script src="/npm/vue/dist/vue.global.prod.js"></script><script src="/npm/element-plus/dist/index.full.min.js"></script><script type="module" src="/invoices.js"></script>',
  },
  twin: { edits: [['invoices.js', 'records(700)', 'records(15)']] },
  truth: {
    question: 'Why does "Show invoices" hang the page?',
    stack: 'vue 3 and Element Plus from a CDN, no source maps',
    cause: 'el-table renders all 700 rows at once, each with tags and buttons.',
    metric: 'inp',
    evidence: ['element-plus|vue', 'render|elements|components'],
    advice: 'virtual|paginat|only what is visible|fewer',
    innocent: ['rum.js'],
    fix: 'Paginate the table.',
  },
};
