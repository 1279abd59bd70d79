const text =
  '<p>The morning boat leaves the north quay at seven and calls at each of the outer islands when the tide allows. Foot passengers board first, and bicycles travel free on the open deck.</p>';

export default {
  builder: 'static',
  network: 'slow-4g',
  maps: false,
  page: {
    head: '<script src="/npm/swagger-ui-dist/swagger-ui-bundle.js"></script><script defer src="/npm/htmx.org/dist/htmx.min.js"></script>',
    main: `<h1>Getting started with the sailings service</h1>${text.repeat(5)}`,
  },
  twin: { edits: [['index.html', '<script src="/npm/swagger-ui-dist/swagger-ui-bundle.js"></script>', '']] },
  truth: {
    question: 'Why is a plain text page of our docs slow on a phone connection?',
    stack: 'static docs, swagger-ui, htmx',
    cause:
      'The shared template loads swagger-ui-bundle.js synchronously in the head of every page, though this one has no API explorer.',
    metric: 'lcp',
    evidence: ['swagger-ui-bundle', 'block'],
    advice: 'defer|async|remove|only (on|where|when)|lazy|on demand',
    innocent: ['htmx', 'site\\.css', 'rum\\.js'],
    fix: 'Load the explorer only on the page that has it.',
  },
};
