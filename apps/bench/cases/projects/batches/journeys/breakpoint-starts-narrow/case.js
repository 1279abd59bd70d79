export default {
  builder: 'esbuild',
  wait: 1500,
  routes: { '/api/alerts': { delay: 300, json: [] } },
  twin: { edits: [['useIsWide.js', 'useState(false)', 'useState(innerWidth > 700)']] },
  truth: {
    question: 'Why does the list jump sideways just after it appears?',
    stack: 'react 19, lodash-es, esbuild',
    cause:
      'useIsWide starts as false and measures the window through a debounce, so the narrow layout is painted first and the filters then push the list aside.',
    metric: 'cls',
    evidence: ['useIsWide|measureViewport|debounce'],
    advice:
      'reserv|min-height|placeholder|space|room|skeleton|media quer|initial|first (render|paint)|before.{0,20}paint',
    innocent: ['api/alerts', 'site\\.css', 'rum\\.js'],
    fix: 'Start from the real width, or use a media query.',
  },
};
