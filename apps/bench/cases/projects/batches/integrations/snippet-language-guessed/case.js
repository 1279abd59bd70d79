export default {
  builder: 'esbuild',
  cpu: 2,
  steps: [{ click: '#show' }, { wait: 500 }],
  twin: {
    edits: [
      ['colourise.js', 'colourise({ code })', 'colourise({ code, language })'],
      ['colourise.js', 'hljs.highlightAuto(code)', 'hljs.highlight(code, { language })'],
    ],
  },
  truth: {
    question: 'Why does opening the examples tab hang?',
    stack: 'svelte 5, highlight.js 11, esbuild',
    cause:
      'colourise calls highlightAuto, which compiles and tries every grammar on each of 12 snippets, although their language is known.',
    metric: 'inp',
    fixedStillSlow: true,
    evidence: ['highlightAuto|auto-?detect', 'colourise|Snippet'],
    advice: 'language|worker|grammar',
    innocent: ['TabBar', 'countLines', 'rum\\.js'],
    fix: 'Pass the known language to hljs.highlight.',
  },
};
