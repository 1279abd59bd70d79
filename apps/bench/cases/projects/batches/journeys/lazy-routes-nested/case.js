export default {
  builder: 'esbuild',
  bothWays: true,
  steps: [{ waitFor: 'h1' }],
  routes: { '/assets/*': { delay: 480 }, '/api/notices': { delay: 900, json: [] } },
  twin: {
    edits: [
      [
        'main.jsx',
        'const Portal = lazy(',
        "import('./Portal.jsx'); import('./Account.jsx'); import('./Bookings.jsx'); import('./Ticket.jsx');\nconst Portal = lazy(",
      ],
    ],
  },
  truth: {
    question: 'Every file is small. Why does the ticket take three seconds to show?',
    stack: 'react 19, esbuild',
    cause:
      'Four nested React.lazy routes each find the next only when they render, so their chunks load one after another.',
    metric: 'lcp',
    evidence: ['Portal|Account|Bookings|Ticket', 'chain|in a row|one after|sequen|serial|waterfall|in turn'],
    advice: 'preload|prefetch|parallel|together|at once|bundle|static(ally)? import|flatten',
    innocent: ['api/notices', 'site\\.css', 'rum\\.js'],
    fix: 'Start the imports of all matched routes together.',
  },
};
