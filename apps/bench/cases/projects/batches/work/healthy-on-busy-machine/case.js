export default {
  builder: 'esbuild',
  busy: true,
  maps: false,
  skipLoad: true,
  steps: [{ click: 'input' }, { type: 'marsh' }, { scroll: 4 }],
  twin: {},
  truth: {
    question: 'Is anything slow in this search?',
    stack: 'react 19, esbuild, no source maps, a busy machine',
    cause: 'None: the page shows 30 matches of a short list. The machine is busy.',
    metric: 'inp',
    evidence: [],
    healthy: true,
    conditions: ['busy-machine'],
    fix: 'None needed; the twin is a second run.',
  },
};
