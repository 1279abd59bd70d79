export default {
  builder: 'esbuild',
  bothWays: true,
  steps: [{ waitFor: '.hero' }],
  wait: 1500,
  page: { head: `<script async src="https://cdn.heatline.test/replay.js"></script>` },
  routes: {
    '/api/offers': { delay: 700, json: ['Two for one on Sundays'] },
    '/img/regatta.jpg': { photo: [1300, 700, 50] },
    '/replay.js': { delay: 1600, body: 'window.heatline = { ready: true };' },
  },
  twin: { edits: [['main.jsx', 'retry: 2', 'retry: false']] },
  truth: {
    question: 'Why do signed-out visitors wait three seconds for the home page?',
    stack: 'react 19, tanstack query, esbuild',
    cause:
      'For a guest /api/member.json answers 404. The query retries twice, after 1 s and 2 s, and the page shows a spinner until it gives up.',
    metric: 'lcp',
    evidence: [
      'member\\.json|fetchMember',
      'retr(y|ie)|404|fail|back-?off|timer|setTimeout|3 times|three times|repeat',
    ],
    advice:
      'retr(y|ie)|404|fail|without waiting|(not|n.t) wait|(remove|shorten|drop).{0,30}(timer|delay|wait|timeout)',
    innocent: ['replay\\.js', 'api/offers', 'regatta\\.jpg', 'rum\\.js'],
    fix: 'Do not retry a 404, or render without waiting for the member.',
  },
};
