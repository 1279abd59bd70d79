export default {
  builder: 'vite',
  development: true,
  cpu: 2,
  wait: 1200,
  page: { main: '<h1>Saved drafts</h1>' },
  steps: [{ waitFor: '#drafts li' }],
  twin: {
    edits: [
      ['vault.js', 'const key = deriveKey()', 'const key = (cachedKey ??= deriveKey())'],
      ['vault.js', 'const SALT', 'let cachedKey;\nconst SALT'],
    ],
  },
  truth: {
    question: 'Why is the drafts page frozen just after it appears?',
    stack: 'vue 3 development, crypto-js, vite development server',
    cause:
      'It is a development build; behind that, sealDraft has deriveKey run the PBKDF2 of crypto-js again for each of 60 drafts.',
    metric: 'tbt',
    evidence: ['deriveKey|sealDraft|vault\\.js', 'pbkdf2|crypto-js'],
    advice: 'once|cache|reus|memo|subtle|web ?crypto|worker',
    innocent: ['excerpt', 'rum\\.js'],
    fix: 'Derive the key once and reuse it.',
  },
};
