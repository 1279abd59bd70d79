export default {
  builder: 'esbuild',
  cpu: 2,
  skipLoad: true,
  steps: [
    {
      click: '#done-1',
    },
    {
      wait: 300,
    },
    {
      click: '#done-4',
    },
  ],
  twin: {
    edits: [
      [
        'tasks.js',
        '({ ...task, done: task.id === id ? !task.done : task.done })',
        '(task.id === id ? { ...task, done: !task.done } : task)',
      ],
    ],
  },
  truth: {
    question: 'Why does ticking off one task lag?',
    stack: 'solid 1.9, esbuild',
    cause:
      'toggleTask copies every task, so For, which tracks items by identity, creates all 1,000 TaskRow components again.',
    metric: 'inp',
    evidence: ['toggleTask|TaskRow|tasks\\.js'],
    advice:
      'identit|same object|reconcile|createStore|re-?creat|reuse|in place|only .*chang|\\bkey|virtual|paginat|window|fewer|only .*(visible|view|screen)',
    innocent: ['rum\\.js|pulsemetric', 'Progress'],
    fix: 'Copy only the task that changed, or use a store.',
  },
};
