export default {
  builder: 'esbuild',
  bothWays: true,
  steps: [{ waitFor: 'h1' }],
  routes: {
    '/api/cabin': { delay: 180, json: { name: 'Outside cabin with a sea view' } },
    '/api/prices': { delay: 420, json: { night: 89 } },
    '/api/basket': { delay: 90, json: { items: 0 } },
    '/api/also-booked': { delay: 2500, json: ['Breakfast'] },
    '/img/cabin.jpg': { photo: [1300, 700, 50] },
  },
  twin: {
    edits: [
      ['main.jsx', "getJson('/api/also-booked'),", ''],
      ['main.jsx', 'const root =', "getJson('/api/also-booked'); const root ="],
    ],
  },
  truth: {
    question: 'We fetch everything in parallel. Why is the cabin page still slow?',
    stack: 'react 19, mui 6, esbuild',
    cause:
      'loadCabinPage puts the slow /api/also-booked in one Promise.all with the data that the top of the page needs.',
    metric: 'lcp',
    evidence: ['also-booked'],
    advice:
      "(not|n't|without|stop) (a?wait|block)|cach|faster|speed up|defer|separate|(render|show|paint).{0,40}(first|before)|in the html|preload",
    innocent: ['api/prices', 'api/basket', 'api/cabin', 'site\\.css', 'rum\\.js'],
    fix: 'Render without the suggestions, and add them when they come.',
  },
};
