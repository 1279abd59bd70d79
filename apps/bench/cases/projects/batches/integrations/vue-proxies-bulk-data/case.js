export default {
  builder: 'vite',
  cpu: 2,
  steps: [{ click: '#by-port' }, { wait: 500 }, { click: '#by-owner' }, { wait: 500 }],
  twin: { edits: [['useLandings.js', '= ref(', '= shallowRef(']] },
  truth: {
    question: 'Why does regrouping the landings report freeze the page?',
    stack: 'vue 3, d3-array, vite',
    cause:
      'useLandings keeps 60,000 read-only rows in a deep ref, so summariseLandings reads every field through a reactive proxy that tracks it.',
    metric: 'inp',
    fixedStillSlow: true,
    evidence: ['summariseLandings|useLandings', 'reactiv|prox(y|ies)|track'],
    advice: 'shallow|markRaw|toRaw|freeze|non-?reactive',
    innocent: ['GroupPicker', 'formatWeight', 'rum\\.js'],
    fix: 'Hold the rows in a shallowRef.',
  },
};
