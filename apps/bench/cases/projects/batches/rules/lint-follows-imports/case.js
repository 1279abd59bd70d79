export default {
  builder: 'node',
  twin: { edits: [['main.js', "'import/no-cycle': 'error'", "'import/no-cycle': 'off'"]] },
  truth: {
    question: 'Why does linting 250 tiny modules take seconds?',
    stack: 'node, eslint 9, eslint-plugin-import',
    cause: 'import/no-cycle follows every import of every module through the whole project.',
    metric: 'cpu',
    evidence: ['no-cycle'],
    advice: 'rule|maxDepth|off',
    innocent: ['no-unused-vars'],
    fixedStillSlow: true,
    fix: 'Turn the rule off, or run it only in CI.',
  },
};
