export default {
  builder: 'esbuild',
  cpu: 4,
  skipLoad: true,
  steps: [{ click: 'input' }, { type: 'granit' }],
  twin: { edits: [['HelpSearch.svelte', "['name', 'body']", "['name']"]] },
  truth: {
    question: 'Why does the help search lag on each key?',
    stack: 'svelte 5, fuse.js 7, esbuild, 4x CPU',
    cause: 'Fuse searches the whole text of 2,500 articles, with ignoreLocation, on every key.',
    metric: 'inp',
    evidence: ['fuse', 'HelpSearch|findArticles'],
    advice: 'less|fewer|smaller|worker|debounce',
    innocent: ['rum.js', 'svelte/'],
    fix: 'Search the titles only, or search in a worker.',
  },
};
