export default {
  builder: 'node',
  twin: {
    edits: [
      [
        'main.js',
        "execFileSync('node', ['--print', 'new Date().getFullYear()'], { encoding: 'utf8' })",
        'new Date().getFullYear()',
      ],
    ],
  },
  truth: {
    question: 'Why does building 60 pages take seconds?',
    stack: 'node, marked',
    cause: 'buildStamp starts a child process for every page, and waits for it.',
    metric: 'cpu',
    evidence: ['buildStamp', 'execFileSync|spawnSync|child process'],
    advice: 'once|async|batch|parallel',
    innocent: ['marked'],
    fix: 'Work the stamp out once.',
  },
};
