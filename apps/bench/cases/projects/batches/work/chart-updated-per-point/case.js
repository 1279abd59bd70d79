export default {
  builder: 'webpack',
  maps: false,
  skipLoad: true,
  steps: [{ click: '#import' }],
  page: { main: '<button id="import">Import</button><canvas></canvas>' },
  twin: { edits: [['main.js', "chart.update('none'); }", "} chart.update('none');"]] },
  truth: {
    question: 'Importing 400 readings freezes the page. Why?',
    stack: 'chart.js 4, webpack with a vendor chunk, no source maps',
    cause: 'The click handler calls chart.update() after each of 400 points.',
    metric: 'inp',
    evidence: ['update', 'main\\.\\w+\\.js'],
    advice: 'once|batch|fewer',
    innocent: ['rum.js'],
    fix: 'Update the chart once, after the loop.',
  },
};
