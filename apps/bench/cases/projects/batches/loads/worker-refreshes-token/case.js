export default {
  builder: 'static',
  url: 'https://mail.postbox.test/',
  skipLoad: true,
  page: {
    main: '<h1>You have fourteen unread messages from six people</h1>',
    end: "<script>navigator.serviceWorker.register('/sw.js')</script>",
  },
  steps: [{ goto: '/inbox' }],
  routes: { '/oauth/refresh': { delay: 2800, json: { token: 'made-up' } } },
  twin: { edits: [['sw.js', 'await refreshToken();', 'refreshToken();']] },
  truth: {
    question: 'The first visit is quick and every later one is slow. The server logs show 15 ms. Why?',
    stack: 'a hand-written service worker',
    cause: 'The service worker awaits a slow token refresh before it passes each navigation on.',
    metric: 'lcp',
    evidence: ['service worker|sw\\.js'],
    advice: 'worker|preload',
    innocent: ['rum.js', 'The server at mail'],
    fix: 'Refresh the token beside the navigation, not before it.',
  },
};
