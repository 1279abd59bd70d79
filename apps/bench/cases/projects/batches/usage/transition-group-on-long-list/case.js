export default {
  builder: 'vite',
  cpu: 2,
  skipLoad: true,
  steps: [
    {
      click: '#order',
    },
    {
      wait: 700,
    },
    {
      click: '#order',
    },
  ],
  twin: {
    edits: [
      ['StockList.vue', '<TransitionGroup tag="ul" name="stock">', '<ul>'],
      ['StockList.vue', '</TransitionGroup>', '</ul>'],
    ],
  },
  truth: {
    question: 'Why does changing the sort order freeze the page?',
    stack: 'vue 3, vite',
    cause:
      'StockList wraps 400 rows in a TransitionGroup, which measures, transforms and starts a move transition on every row at each sort.',
    metric: 'inp',
    evidence: ['Transition-?Group|StockList'],
    advice: 'transition|animat|virtual|paginat|window|fewer|only .*(visible|view|screen)',
    innocent: ['rum\\.js|pulsemetric', 'rememberOrder', 'StockTotal'],
    fix: 'Use a plain list, or animate only the rows in view.',
  },
};
