export default {
  builder: 'static',
  extension: 'extension',
  page: { main: '<h1>Tide tables</h1>', end: '<script defer src="/tides.js"></script>' },
  twin: {},
  truth: {
    question: 'Is this page slow?',
    stack: 'static HTML, a browser extension',
    cause: "None: the long task is an extension's. The page's only script is missing from the server.",
    metric: 'tbt',
    evidence: [],
    healthy: true,
    conditions: ['extension', 'failed-request'],
    fix: 'None needed; the twin is a second run.',
  },
};
