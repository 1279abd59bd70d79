export default {
  builder: 'vite',
  url: 'https://book.nordferry.test/',
  maps: false,
  routes: {
    '/locales/en/translation.json': {
      delay: 2900,
      json: { title: 'Find your crossing to the islands this summer' },
    },
    '/api/ports': { delay: 300, json: ['Oban', 'Mull'] },
  },
  twin: {
    edits: [
      [
        'main.js',
        'i18next.use(Backend).init({',
        "i18next.init({ resources: { en: { translation: { title: 'Find your crossing to the islands this summer' } } },",
      ],
    ],
  },
  truth: {
    question: 'Why does the booking page stay empty although its bundle is small?',
    stack: 'vue 3, i18next with its HTTP backend, vite, no source maps',
    cause: 'The app mounts only when i18next has fetched translation.json from a slow translation service.',
    metric: 'lcp',
    evidence: ['translation.json'],
    advice: 'inline|bundle|preload|server|cache|without waiting|HTML',
    innocent: ['rum.js', '/api/ports'],
    fix: 'Bundle the default language.',
  },
};
