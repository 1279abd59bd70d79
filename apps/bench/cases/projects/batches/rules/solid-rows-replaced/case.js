export default {
  builder: 'esbuild',
  cpu: 4,
  skipLoad: true,
  page: { main: '<button id="refresh" type="button">Refresh</button><ul id="berths"></ul>' },
  steps: [{ click: '#refresh' }],
  twin: { edits: [['main.js', '({ ...berth })', 'berth']] },
  truth: {
    question: 'Refresh changes nothing. Why does it lag?',
    stack: 'solid 1.9, esbuild, 4x CPU',
    cause:
      'The refresh copies every berth, so For throws away 4,000 BerthRow components and creates them again.',
    metric: 'inp',
    evidence: ['BerthRow'],
    advice: 'identity|reconcile|virtual|only what is visible',
    innocent: ['rum.js'],
    fix: 'Keep the objects that did not change.',
  },
};
