export default {
  builder: 'static',
  maps: false,
  cpu: 2,
  page: {
    head: '<link rel="stylesheet" href="/npm/codemirror/lib/codemirror.css"><script defer src="/npm/codemirror/lib/codemirror.js"></script><script defer src="/npm/codemirror/mode/javascript/javascript.js"></script><script type="module" src="/payloads.js"></script>',
    main: '<h1>Webhook deliveries</h1><button id="open" type="button">Show payload</button><p id="size">-</p><div id="editor"></div>',
  },
  steps: [{ click: '#open' }, { wait: 500 }],
  twin: { edits: [['payloads.js', 'viewportMargin: Infinity', 'viewportMargin: 10']] },
  truth: {
    question: 'Why does showing a payload freeze the tab?',
    stack: 'codemirror 5, no bundler',
    cause:
      'viewportMargin: Infinity turns off the windowing of CodeMirror, so showPayload builds and lays out all 3,200 lines.',
    metric: 'inp',
    evidence: ['codemirror', 'showPayload|payloads\\.js', 'layout|reflow|updateDisplay|elements|nodes'],
    advice: 'viewport|virtual|visible|fewer|window|on screen|in view',
    innocent: ['showSize', 'rum\\.js'],
    fix: 'Leave viewportMargin at its default, so that only the lines in view are drawn.',
  },
};
