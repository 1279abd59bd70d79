export default {
  builder: 'esbuild',
  maps: false,
  bothWays: true,
  steps: [{ waitFor: 'h1' }],
  page: { main: '<berth-finder></berth-finder>' },
  routes: {
    '/v2/locate': { delay: 2650, json: { currency: 'GBP' } },
    '/api/berths': { delay: 200, json: { free: 14 } },
    '/img/marina.jpg': { photo: [1200, 500, 40] },
  },
  twin: { edits: [['region.js', 'await locateVisitor();', 'locateVisitor();']] },
  truth: {
    question: 'Why does the berth finder start so late?',
    stack: 'lit 3, esbuild, no source maps',
    cause:
      'region.js awaits a slow IP lookup at its top level, so no module that imports it runs, and the element is not defined, until /v2/locate answers.',
    metric: 'lcp',
    evidence: ['v2/locate|whereabouts'],
    advice:
      "(not|n't|without|stop) (a?wait|block)|cach|faster|speed up|default|fallback|(render|show|paint).{0,40}(first|before)|in the html|server.{0,20}render|render.{0,30}server",
    innocent: ['api/berths', 'site\\.css', 'rum\\.js'],
    fix: 'Start with a default currency, and do not await the lookup.',
  },
};
