export default {
  builder: 'esbuild',
  maps: false,
  wait: 1500,
  page: {
    head: '<style>footer { height: 420px; padding: 24px; background: #12344d; color: white; }</style>',
    end: '<footer class="site-footer">Contact, timetables and conditions of carriage</footer>',
  },
  routes: {
    '/api/orders': { delay: 800, json: { count: 24 } },
    '/api/profile': { delay: 250, json: { name: 'guest' } },
  },
  twin: { edits: [['index.html', '<main id="app">', '<main id="app" style="min-height:100vh">']] },
  truth: {
    question: 'Nothing above the orders moves. Where does the layout shift come from?',
    stack: 'vue 3, esbuild, no source maps',
    cause:
      'The route is empty until /api/orders answers, so the footer is painted at the top and then pushed out of view.',
    metric: 'cls',
    evidence: ['api/orders'],
    advice: 'reserv|min-height|placeholder|space|room|skeleton',
    innocent: ['api/profile', 'site\\.css', 'rum\\.js'],
    fix: 'Give the main element a minimum height of the viewport.',
  },
};
