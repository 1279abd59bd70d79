export default {
  builder: 'static',
  maps: false,
  cpu: 2,
  wait: 1500,
  page: {
    main: '<h1>Tide tables</h1><ul id="tides"></ul>',
    end: '<script defer src="/npm/@babel/standalone/babel.min.js"></script><script defer type="text/babel" data-presets="react" data-plugins="" src="/npm/moment/moment.js"></script><script defer type="text/babel" data-presets="react" data-plugins="" src="/tides.js"></script>',
  },
  steps: [{ waitFor: '#tides li' }],
  twin: {
    edits: [
      ['index.html', '<script defer src="/npm/@babel/standalone/babel.min.js"></script>', ''],
      ['index.html', 'type="text/babel" data-presets="react" data-plugins=""', ''],
    ],
  },
  truth: {
    question: 'Why is this small page unresponsive after it appears?',
    stack: '@babel/standalone, moment, no bundler, no maps',
    cause:
      'The scripts are text/babel, so every visit loads Babel and compiles Moment and tides.js in the browser.',
    metric: 'tbt',
    evidence: ['babel'],
    advice: 'build|precompil|ahead of time|remove|drop',
    innocent: ['listTides', 'rum\\.js'],
    fix: 'Compile at build time, and remove Babel from the page.',
  },
};
