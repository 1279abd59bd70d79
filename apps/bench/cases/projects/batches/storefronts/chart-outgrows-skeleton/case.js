export default {
  builder: 'esbuild',
  wait: 2000,
  routes: {
    '/api/tide-heights': { delay: 900, json: [1, 3, 5, 4, 2, 1, 2, 4] },
    '/api/account': { delay: 780, json: { name: 'Skipper' } },
  },
  twin: { edits: [['main.jsx', 'height: 80', 'height: 550']] },
  truth: {
    question: 'We show a skeleton while the chart loads. Why is CLS still poor?',
    stack: 'react 19, chart.js 4, esbuild',
    cause:
      'The skeleton is 80 px high, and the chart that replaces it when /api/tide-heights answers is 550 px.',
    metric: 'cls',
    evidence: ['TideChart|tide-heights'],
    advice: 'reserve|height|aspect-ratio|same size|space',
    innocent: ['api/account', 'Greeting', 'rum\\.js'],
    fix: 'Give the skeleton the height of the chart.',
  },
};
