export default {
  builder: 'esbuild',
  cpu: 2,
  skipLoad: true,
  steps: [
    {
      click: '#pick-1',
    },
    {
      wait: 300,
    },
    {
      click: '#pick-3',
    },
  ],
  twin: {
    edits: [
      ['Gallery.svelte', '{#key selected}', ''],
      ['Gallery.svelte', '{/key}', ''],
    ],
  },
  truth: {
    question: 'Why is picking a berth slow?',
    stack: 'svelte 5, esbuild',
    cause:
      'Gallery wraps the whole list in {#key selected}, so each pick destroys and creates 900 BerthCard components.',
    metric: 'inp',
    evidence: ['Gallery|BerthCard'],
    advice:
      '\\bkey|re-?creat|re-?mount|reuse|in place|virtual|paginat|window|fewer|only .*(visible|view|screen)',
    innocent: ['rum\\.js|pulsemetric', 'Summary', 'recordPick'],
    fix: 'Remove the key block, so that the cards are updated in place.',
  },
};
