export default {
  builder: 'esbuild',
  cpu: 4,
  steps: [{ waitFor: 'log-book >>> h1' }],
  page: {
    main: '<log-book></log-book>',
    head: `<script async src="https://js.faultline.test/errors.js"></script>`,
  },
  routes: { '/errors.js': { delay: 800, body: 'window.faultline = { ready: true };' } },
  twin: {
    edits: [
      ['drafts.js', 'const key = deriveStorageKey();', 'let key;'],
      ['drafts.js', 'const stored =', 'key ??= deriveStorageKey(); const stored ='],
    ],
  },
  truth: {
    question: 'Why is the log book blank for seconds on slower devices?',
    stack: 'lit 3, crypto-js, esbuild',
    cause:
      'drafts.js derives a key with PBKDF2 from crypto-js as it is imported, before the first render. The key is needed only to save a draft.',
    metric: 'lcp',
    evidence: ['deriveStorageKey|drafts\\.js'],
    advice:
      'lazy|lazily|defer|later|after|worker|subtle|web ?crypto|on demand|when (it is )?(first )?(needed|used)',
    innocent: ['errors\\.js', 'lit-(html|element)', 'rum\\.js'],
    fix: 'Derive the key on first use, or with Web Crypto.',
  },
};
