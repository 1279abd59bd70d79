export default {
  builder: 'angular',
  url: 'https://portal.medley.test/',
  route: 'home',
  routes: {
    '/api/notifications': { delay: 2800, json: [1, 2] },
    '/api/profile': { delay: 150, json: { name: 'Ada' } },
  },
  twin: { edits: [['route.ts', "notifications: () => inject(HttpClient).get('/api/notifications'),", '']] },
  truth: {
    question: 'Why is the portal blank for three seconds after sign-in?',
    stack: 'angular 19 (AOT), @angular/router',
    cause: 'A route resolver holds the whole page until the slow /api/notifications answers.',
    metric: 'lcp',
    evidence: ['/api/notifications'],
    advice: 'server|without waiting|before|placeholder|cache',
    innocent: ['rum.js', '/api/profile', 'zone'],
    fix: 'Load the notifications after the page is shown.',
  },
};
