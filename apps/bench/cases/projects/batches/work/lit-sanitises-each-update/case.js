export default {
  builder: 'esbuild',
  busy: true,
  skipLoad: true,
  steps: [{ click: '#like' }],
  page: { main: '<comment-thread></comment-thread>' },
  twin: {
    edits: [
      ['main.js', '{ breaks: true }', 'OPTIONS'],
      ['main.js', 'const comments =', 'const OPTIONS = { breaks: true };\nconst comments ='],
    ],
  },
  truth: {
    question: 'Why is liking a thread slow on our CI machine?',
    stack: 'lit 3, marked, DOMPurify, esbuild, a busy machine',
    cause:
      'The machine is busy; behind that, a new options object updates 400 comment-body elements, and each sanitises its text again.',
    metric: 'inp',
    evidence: ['purify|sanitize'],
    advice: 'once|cache|memo|same|stable|reuse',
    conditions: ['busy-machine'],
    innocent: ['rum.js'],
    fix: 'Pass the same options object each time.',
  },
};
