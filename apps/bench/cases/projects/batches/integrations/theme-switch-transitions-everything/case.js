export default {
  builder: 'esbuild',
  maps: false,
  cpu: 2,
  skipLoad: true,
  page: { head: '<link rel="stylesheet" href="/theme.css">' },
  steps: [{ wait: 500 }, { click: '#theme' }, { wait: 1200 }],
  twin: { edits: [['theme.css', '* {', 'body {']] },
  truth: {
    question: 'Why is the dark mode switch slow?',
    stack: 'preact 10, esbuild, no maps',
    cause:
      'theme.css gives every element transition: all, so switching the theme starts colour transitions on 1,800 elements.',
    metric: 'inp',
    evidence: ['style', 'transition|animation'],
    advice: 'transition|animat',
    innocent: ['preact', 'rum\\.js'],
    fix: 'Put the transition on the body alone, or turn transitions off while the theme changes.',
  },
};
