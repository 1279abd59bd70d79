export default {
  builder: 'esbuild',
  development: true,
  skipLoad: true,
  page: { main: '<button id="tide" type="button">High water</button>' },
  steps: [{ click: '#tide' }],
  twin: { edits: [['vendor/tides.cjs', 'minute < 4e7', 'minute < 1440']] },
  truth: {
    question: 'Why is the first click slow, and no later one?',
    stack: 'CommonJS, an esbuild development build',
    cause: 'The click requires a vendored tides.cjs, which works out decades of tides as it loads.',
    metric: 'inp',
    evidence: ['module', 'tides|showTide'],
    advice: 'lazy|lazily|less|when it is (needed|used)|on demand|first use',
    innocent: ['rum.js'],
    fix: 'Work out one day.',
  },
};
