export default {
  builder: 'esbuild',
  development: true,
  cpu: 2,
  skipLoad: true,
  steps: [
    {
      click: '#sidebar',
    },
    {
      wait: 300,
    },
    {
      click: '#sidebar',
    },
  ],
  twin: {
    edits: [
      [
        'store.js',
        'getDefaultMiddleware()',
        "getDefaultMiddleware({ immutableCheck: { ignoredPaths: ['readings'] }, serializableCheck: { ignoredPaths: ['readings'] } })",
      ],
    ],
  },
  truth: {
    question: 'Why does every click lag when I run the app locally?',
    stack: 'react 19 (development), redux toolkit 2, esbuild',
    cause:
      "Redux Toolkit's development checks for mutation and serialisability walk 8,000 readings on every dispatch.",
    metric: 'inp',
    evidence: ['immutab|serializ|trackProperties|detectMutations|trackForMutations'],
    advice: 'immutableCheck|serializableCheck|ignoredPaths|middleware|production',
    innocent: ['rum\\.js|pulsemetric', 'LatestTable', 'logAction'],
    fix: 'Exclude the readings from immutableCheck and serializableCheck.',
  },
};
