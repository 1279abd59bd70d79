export default {
  builder: 'static',
  maps: false,
  cpu: 2,
  skipLoad: true,
  page: {
    head: '<script defer src="/npm/html2canvas/dist/html2canvas.min.js"></script><script type="module" src="/share.js"></script>',
    main: '<div id="summary" class="card"><b>This season</b><p>600 crossings</p></div><button id="share" type="button">Share as image</button><p id="shared">Not shared</p><table id="log"></table>',
  },
  steps: [{ click: '#share' }, { wait: 1200 }],
  twin: { edits: [['index.html', '<table id="log">', '<table id="log" data-html2canvas-ignore>']] },
  truth: {
    question: 'Why does sharing a small summary card as an image freeze the page?',
    stack: 'html2canvas 1.4, minified, no maps',
    cause:
      'shareSummary has html2canvas capture one card, but it clones the whole document with its computed styles, the 600-row log too.',
    metric: 'inp',
    evidence: ['html2canvas', 'shareSummary|share\\.js'],
    advice: 'ignore|exclude|smaller|fewer|only the|after the (next )?paint|yield|defer',
    innocent: ['countShare', 'fillLog', 'rum\\.js'],
    fix: 'Mark the log with data-html2canvas-ignore, or pass ignoreElements.',
  },
};
