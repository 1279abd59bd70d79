export default {
  builder: 'esbuild',
  bothWays: true,
  steps: [{ waitFor: 'h1' }],
  page: { head: '<script async src="https://tags.metricforge.test/container.js"></script>' },
  routes: {
    '/img/lighthouse.jpg': { photo: [1200, 500, 40] },
    '/api/weather': { delay: 700, json: { wind: 4 } },
  },
  twin: { edits: [['main.js', 'waitForTagManager().then(start);', 'waitForTagManager(); start();']] },
  truth: {
    question: 'The network is idle. What is the page waiting for?',
    stack: 'svelte 5, esbuild',
    cause:
      'waitForTagManager polls every 100 ms for a tag whose script answered 404, and the app mounts only when it gives up after 2.7 s.',
    metric: 'lcp',
    evidence: ['waitForTagManager|checkTagManager|analytics\\.js', 'timer|timeout|interval|poll'],
    advice:
      "timer|timeout|poll|(not|n't|without|stop) wait|(render|mount|show).{0,40}(first|before|at once|immediately)",
    innocent: ['api/weather', 'site\\.css', 'rum\\.js'],
    fix: 'Mount at once, and queue events until the tag is there.',
  },
};
