export default {
  builder: 'esbuild',
  bothWays: true,
  steps: [{ waitFor: 'h1' }],
  routes: {
    '/realms/crew/authorize': {
      delay: 2600,
      body: "<!doctype html><script>parent.postMessage({ signedIn: false }, '*')</script>",
    },
    '/api/status': { delay: 600, json: { ok: true } },
  },
  twin: { edits: [['main.js', 'checkSession().then(mountTimetable);', 'checkSession(); mountTimetable();']] },
  truth: {
    question: 'The timetable is public. Why does it take so long to show?',
    stack: 'vue 3, esbuild, OpenID Connect',
    cause:
      'The app mounts only after checkSession hears from a hidden sign-in iframe, whose document takes 2.6 s.',
    metric: 'lcp',
    evidence: ['authorize|login\\.harbourline|checkSession'],
    advice:
      "(not|n't|without|stop) (a?wait|block)|faster|speed up|cach|(render|show|paint|mount).{0,40}(first|before|at once)|in the html",
    innocent: ['api/status', 'site\\.css', 'rum\\.js'],
    fix: 'Mount at once, and check the session in the background.',
  },
};
