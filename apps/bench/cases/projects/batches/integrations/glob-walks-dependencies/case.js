export default {
  builder: 'node',
  twin: { edits: [['main.js', '{ cwd: root }', "{ cwd: root, ignore: '**/node_modules/**' }"]] },
  truth: {
    question: 'Why does listing a few stylesheets take seconds?',
    stack: 'node, glob 10',
    cause: 'findStylesheets globs the whole workspace, node_modules too, and filters the result afterwards.',
    metric: 'cpu',
    evidence: ['findStylesheets', 'glob|path-scurry|readdir'],
    advice: 'ignore|exclude|node_modules|narrow|fewer (files|director|folder)|skip',
    innocent: ['fingerprint'],
    fix: 'Pass ignore to glob, so that it never enters node_modules.',
  },
};
