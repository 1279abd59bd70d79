export default {
  builder: 'node',
  requests: [{ path: '/quote', count: 40 }],
  twin: {},
  truth: {
    question: 'Does this service waste any CPU?',
    stack: 'node, express 4',
    cause: 'None: it starts, then mostly waits on a timer.',
    metric: 'cpu',
    evidence: [],
    healthy: true,
    fix: 'None needed; the twin is a second run.',
  },
};
