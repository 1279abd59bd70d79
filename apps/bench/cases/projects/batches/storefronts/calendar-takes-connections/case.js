export default {
  builder: 'esbuild',
  http1: true,
  bothWays: true,
  steps: [{ waitFor: '.hero' }],
  wait: 1500,
  page: { head: `<script async src="https://js.helpbuoy.test/launcher.js"></script>` },
  routes: {
    '/api/availability/*': { delay: 1450, json: { free: 9 } },
    '/api/cottage': {
      delay: 60,
      json: { name: 'Pilot House', photo: 'https://img.harbourline.test/pilot-house.jpg' },
    },
    '/pilot-house.jpg': { photo: [1200, 500, 40] },
    '/launcher.js': { delay: 900, body: 'window.helpbuoy = { ready: true };' },
  },
  twin: { edits: [['main.js', 'loadCalendar(); loadCottage();', 'loadCottage(); loadCalendar();']] },
  truth: {
    question: 'The cottage API answers in 60 ms. Why does the cottage take three seconds to show?',
    stack: 'preact 10, esbuild, HTTP/1.1',
    cause:
      'Twelve slow /api/availability requests take all six HTTP/1.1 connections, so /api/cottage is queued for two rounds.',
    metric: 'lcp',
    evidence: ['api/cottage|loadCottage', 'queue|connection|stall|HTTP/1'],
    advice: 'HTTP/[23]|\\bh2\\b|first|before|batch|fewer|combine|preload|priorit',
    innocent: ['launcher\\.js', 'pilot-house\\.jpg', 'rum\\.js'],
    fix: 'Request the cottage before the calendar, batch the months, or serve HTTP/2.',
  },
};
