export default {
  builder: 'vite',
  url: 'https://app.ledgerly.test/',
  bothWays: true,
  routes: {
    '/api/session': { delay: 1000, json: { user: 'ada' } },
    '/api/preferences': { delay: 1100, json: { currency: 'EUR' } },
    '/api/overview': {
      delay: 950,
      json: { headline: 'You are owed 48,210 across 37 open invoices this quarter' },
    },
  },
  twin: {
    edits: [
      [
        'main.jsx',
        "const session = useApi('session');",
        "const session = useApi('session'); useApi('preferences'); useApi('overview');",
      ],
    ],
  },
  truth: {
    question: 'The dashboard shows a spinner for three seconds. Each API call takes about one. Why?',
    stack: 'react 19, tanstack query 5, vite',
    cause:
      'Nested gates each wait for their own query, so session, preferences and overview are fetched one after another.',
    metric: 'lcp',
    evidence: ['/api/overview', '/api/preferences|/api/session'],
    advice: 'parallel|at once|together|same time|earlier|prefetch|preload',
    innocent: ['rum.js', 'site.css'],
    fix: 'Start the three queries together.',
  },
};
