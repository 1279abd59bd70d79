export default {
  builder: 'static',
  url: 'https://www.paperkite.test/',
  bothWays: true,
  page: {
    main: '<h1>Kites</h1><img class="hero" src="/media/kite.jpg" fetchpriority="high" alt=""><button id="more" data-bs-toggle="button">More</button>',
    end: '<script defer src="/npm/bootstrap/dist/js/bootstrap.bundle.min.js"></script><script>fetch("/api/stock")</script>',
  },
  routes: { '/media/*': { photo: [1100, 460, 35] }, '/api/stock': { delay: 400 } },
  steps: [{ click: '#more' }],
  twin: {},
  truth: {
    question: 'Is there anything to fix before launch?',
    stack: 'static HTML, bootstrap 5, not throttled',
    cause: 'None: a small hero in the HTML, and deferred scripts.',
    metric: 'lcp',
    evidence: [],
    healthy: true,
    fix: 'None needed; the twin is a second run.',
  },
};
