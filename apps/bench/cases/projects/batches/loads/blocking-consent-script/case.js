export default {
  builder: 'static',
  url: 'https://www.countyherald.test/',
  bothWays: true,
  page: {
    head: '<script src="/npm/jquery/dist/jquery.min.js"></script><script src="https://cmp.consentia.test/stub.js"></script>',
    main: '<h1>Council backs the new harbour bridge after a year of delay</h1><div class="panel">Read on</div>',
  },
  routes: { '/stub.js': { delay: 2800, body: 'window.__tcfapi = function () {};' } },
  twin: { edits: [['index.html', '<script src="https://cmp', '<script async src="https://cmp']] },
  truth: {
    question: 'Some days the front page is white for three seconds. Why?',
    stack: 'static HTML, jquery 3, a consent manager',
    cause: "The consent manager's synchronous script in the head blocks the parser while its server is slow.",
    metric: 'lcp',
    evidence: ['stub.js|consentia', 'block'],
    advice: 'async|defer',
    innocent: ['rum.js', 'jquery', 'site.css'],
    fix: 'Load it with async.',
  },
};
