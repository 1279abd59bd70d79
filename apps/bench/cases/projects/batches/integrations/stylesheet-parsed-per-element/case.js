export default {
  builder: 'esbuild',
  cpu: 2,
  page: { main: '<h1>Berths</h1><berth-list></berth-list>' },
  steps: [{ click: 'berth-list >>> #show' }, { wait: 500 }],
  twin: { edits: [['berth-chip.js', '[createThemeSheet()]', '[sharedSheet]']] },
  truth: {
    question: 'Why does showing only 40 berths take so long?',
    stack: 'lit 3, bootstrap css, esbuild',
    cause:
      'Each berth-chip has createThemeSheet parse all of Bootstrap into a new CSSStyleSheet for its shadow root.',
    metric: 'inp',
    evidence: ['createThemeSheet|replaceSync', 'createRenderRoot|berth-?chip|theme\\.js'],
    advice: 'shar(e|ing)|once|reus|cache|static styles',
    innocent: ['describeBerth', 'rum\\.js'],
    fix: 'Make the sheet once, and adopt it in every shadow root.',
  },
};
