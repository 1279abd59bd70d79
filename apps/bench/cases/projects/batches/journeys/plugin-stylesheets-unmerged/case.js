const text =
  '<p>The morning boat leaves the north quay at seven and calls at each of the outer islands when the tide allows. Foot passengers board first, and bicycles travel free on the open deck.</p>';

const links = Array.from(
  { length: 48 },
  (_, id) => `<link rel="stylesheet" href="/plugins/addon-${id}/style.css">`,
).join('');

export default {
  builder: 'static',
  network: 'fast-4g',
  http1: true,
  page: {
    head: `${links}<script defer src='/npm/jquery/dist/jquery.min.js'></script>`,
    main: `<h1>Harbour dues and mooring fees for visiting yachts</h1>${text.repeat(4)}`,
  },
  routes: {
    '/plugins/*': { delay: 300, body: '.widget { margin: 0; }' },
    '/cache/merged.css': { delay: 300, body: '.widget { margin: 0; }'.repeat(48) },
  },
  twin: { edits: [['index.html', links, '<link rel="stylesheet" href="/cache/merged.css">']] },
  truth: {
    question: 'No file is big. Why is the first paint so late?',
    stack: 'content system with plugins, jquery, HTTP/1.1',
    cause: '48 plugin stylesheets block rendering, and queue for the six connections of HTTP/1.1.',
    metric: 'lcp',
    evidence: ['plugins/|stylesheets', 'HTTP/1|queue|connection|\\b4[2-9]\\b'],
    advice: 'HTTP/[23]|merg|combin|bundl|concat|fewer',
    innocent: ['jquery', 'rum\\.js'],
    fix: 'Merge the stylesheets.',
  },
};
