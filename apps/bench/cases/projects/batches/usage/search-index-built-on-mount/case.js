export default {
  builder: 'vite',
  cpu: 2,
  wait: 1800,
  routes: {
    '/api/articles': {
      delay: 300,
      json: {},
    },
  },
  twin: {
    edits: [
      ['HelpSearch.vue', 'index.value = buildIndex(articles);', ''],
      [
        'HelpSearch.vue',
        '<input v-model="query"',
        '<input v-model="query" @focus="index ??= buildIndex(articles)"',
      ],
    ],
  },
  truth: {
    question: 'Why is the blocking time of the help centre so high?',
    stack: 'vue 3, lunr, vite',
    cause:
      'HelpSearch has buildIndex index 1,500 articles with lunr as soon as it mounts, although few visitors search.',
    metric: 'tbt',
    evidence: ['buildIndex|search-index|HelpSearch', 'lunr'],
    advice:
      'worker|pre-?buil|build time|ahead|lazi|lazy|demand|when .*(need|use|open)|focus|yield|chunk|split',
    innocent: ['rum\\.js|pulsemetric', 'PopularArticles'],
    fix: 'Build the index ahead of time, in a worker, or on first use.',
  },
};
