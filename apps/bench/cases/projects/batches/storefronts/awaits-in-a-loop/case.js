export default {
  builder: 'static',
  bothWays: true,
  maps: false,
  steps: [{ waitFor: 'h1' }],
  page: {
    head: `<link rel="stylesheet" href="/npm/element-plus/dist/index.css"><script defer src="/npm/vue/dist/vue.global.prod.js"></script><script defer src="/npm/element-plus/dist/index.full.min.js"></script><script defer src="/js/fleet.js"></script>`,
  },
  routes: {
    '/api/vessels/*': { delay: 330, json: { name: 'Kittiwake', state: 'At sea' } },
    '/api/weather': { delay: 1400, json: { wind: 5 } },
  },
  twin: {
    edits: [
      [
        'js/fleet.js',
        'for (const id of ids) vessels.push(await fetchVessel(id));',
        'vessels.push(...(await Promise.all(ids.map(fetchVessel))));',
      ],
    ],
  },
  truth: {
    question: 'Why does the fleet overview take over three seconds to show?',
    stack: 'vue 3, element-plus, script tags',
    cause: 'loadFleet awaits each of eight independent /api/vessels requests in turn before the app mounts.',
    metric: 'lcp',
    evidence: [
      'api/vessels|loadFleet|fetchVessel',
      'chain|waterfall|one after|in a row|sequen|serial|in turn|one at a time',
    ],
    advice: 'parallel|Promise\\.all|at once|together|batch|one request|same time|concurren',
    innocent: ['api/weather', 'index\\.css', 'rum\\.js'],
    fix: 'Request the vessels together.',
  },
};
