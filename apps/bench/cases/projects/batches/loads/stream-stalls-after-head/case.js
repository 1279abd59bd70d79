export default {
  builder: 'static',
  url: 'https://www.homefinder.test/search',
  page: { main: '<h1>Forty-two homes with a garden near the harbour</h1><div class="panel">Map</div>' },
  routes: { '/search': { delay: 60, stall: { before: '<h1>', ms: 2900 } } },
  twin: { routes: { '/search': { delay: 60, stall: { before: '<div class="panel">', ms: 2900 } } } },
  truth: {
    question: 'TTFB is 60 ms and the page is tiny. Why is LCP 3 s?',
    stack: 'a server that streams its HTML',
    cause: 'The server sends the head at once, then waits 2.9 s for its query before it sends the heading.',
    metric: 'lcp',
    evidence: ['/search|document', 'server|stream|stall'],
    advice: 'server|stream|flush',
    innocent: ['rum.js', 'site.css', 'to download'],
    fix: 'Send the heading before the slow query.',
  },
};
