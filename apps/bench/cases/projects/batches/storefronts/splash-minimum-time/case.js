export default {
  builder: 'esbuild',
  bothWays: true,
  steps: [{ waitFor: 'h1' }],
  page: {
    head: `<link rel="stylesheet" href="/npm/@fontsource/playfair-display/latin-700.css"><style>h1 { font-family: "Playfair Display", serif; }</style>`,
  },
  routes: {
    '/api/projects': { delay: 250, json: ['Lighthouse', 'Boat shed'] },
    '/api/visits': { delay: 2100, json: { count: 1 } },
  },
  twin: { edits: [['splash.js', 'MINIMUM_MS = 2800', 'MINIMUM_MS = 0']] },
  truth: {
    question: 'The network is quiet and the CPU idle. Why is LCP three seconds?',
    stack: 'svelte 5, esbuild, web font',
    cause:
      'holdSplash keeps the splash screen up for at least 2.8 s with a timer, though the data is there after 250 ms.',
    metric: 'lcp',
    evidence: ['timer|setTimeout', 'holdSplash|splash\\.js|Portfolio\\.svelte'],
    advice: 'timer|timeout|delay|as soon as',
    innocent: ['api/visits', 'api/projects', 'playfair', 'rum\\.js'],
    fix: 'Drop the minimum time and show the page when its data is there.',
  },
};
