export default {
  builder: 'static',
  http1: true,
  bothWays: true,
  maps: false,
  steps: [{ waitFor: 'h1' }],
  page: {
    head: `<script async src="https://s.tallyho.test/counter.js"></script>`,
    end: `<script data-main="/scripts/config" src="/npm/requirejs/require.js"></script>`,
  },
  routes: {
    '/scripts/*': { delay: 400 },
    '/counter.js': { delay: 1500, body: 'window.tallyho = { ready: true };' },
  },
  twin: {
    edits: [
      [
        'scripts/config.js',
        "require(['app'],",
        "require(['app', 'router', 'views/timetable', 'collections/sailings', 'models/sailing', 'util/format'],",
      ],
    ],
  },
  truth: {
    question: 'Every file is small. Why does the timetable take three seconds?',
    stack: 'requirejs, jquery 3, lodash, HTTP/1.1',
    cause: 'Unbundled AMD modules find each other one level at a time: seven requests in a row, 400 ms each.',
    metric: 'lcp',
    evidence: [
      'require\\.?js|config\\.js|app\\.js|router\\.js|timetable\\.js|sailings?\\.js|format\\.js',
      'chain|waterfall|one after|in a row|sequen|serial|in turn|levels',
    ],
    advice: 'bundl|preload|parallel|at once|together|r\\.js|flatten',
    innocent: ['counter\\.js', 'site\\.css', 'rum\\.js'],
    fix: 'Bundle the modules, or request them all at once.',
  },
};
