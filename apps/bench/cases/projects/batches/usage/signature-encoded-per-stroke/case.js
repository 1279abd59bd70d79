export default {
  builder: 'esbuild',
  maps: false,
  cpu: 4,
  routes: { '/hull.jpg': { photo: [1800, 1000, 70] } },
  skipLoad: true,
  page: {
    main: '<h1>Mark the damage</h1><canvas width="1800" height="1000" style="width:900px;height:500px;border:1px solid"></canvas><p id="strokes">No strokes</p>',
  },
  steps: [
    {
      click: 'canvas',
    },
    {
      wait: 400,
    },
    {
      click: 'canvas',
    },
  ],
  twin: {
    edits: [['main.js', 'pad.toDataURL()', 'JSON.stringify(pad.toData())']],
  },
  truth: {
    question: 'Why does the pad stick each time I lift the pen?',
    stack: 'signature_pad 5, esbuild, no maps',
    cause:
      'The endStroke listener keeps an undo step with toDataURL, which encodes the canvas and its photograph as PNG on the main thread.',
    metric: 'inp',
    evidence: ['toDataURL'],
    advice: 'toBlob|toData\\b|worker|offscreen|debounc|smaller|submit|defer|idle|after (the )?(next )?paint',
    innocent: ['rum\\.js|pulsemetric'],
    fix: 'Save the strokes with toData(), and encode the image only on submit.',
  },
};
