export default {
  builder: 'esbuild',
  url: 'https://larkfield.test/',
  steps: [{ click: '#shuffle' }],
  wait: 150,
  twin: {
    edits: [
      ['shuffle.js', 'const known = heard;', 'const known = new Set(heard);'],
      ['shuffle.js', 'known.lastIndexOf(id) < 0', '!known.has(id)'],
    ],
  },
  truth: {
    question: 'Shuffle got slower in the last release. What regressed?',
    stack: 'react 19, esbuild',
    cause: 'pickUnheard now searches an array instead of a Set, which adds about 50 ms to the click.',
    metric: 'inp',
    evidence: ['pickUnheard', 'shuffle.js'],
    fix: 'Go back to the Set.',
  },
};
