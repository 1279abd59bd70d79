export default {
  builder: 'vite',
  cpu: 4,
  skipLoad: true,
  steps: [{ click: '#older' }],
  twin: { edits: [['ShiftTable.vue', 'moment.tz.guess(true)', 'moment.tz.guess()']] },
  truth: {
    question: 'The rota has only 300 rows. Why is paging slow?',
    stack: 'vue 3, moment-timezone, vite, 4x CPU',
    cause:
      'localTime calls moment.tz.guess(true) for every cell, which builds an Intl.DateTimeFormat each time.',
    metric: 'inp',
    evidence: ['guess', 'localTime'],
    advice: 'once|cache|reuse|memo',
    innocent: ['rum.js', 'flushJobs'],
    fix: 'Guess the zone once.',
  },
};
