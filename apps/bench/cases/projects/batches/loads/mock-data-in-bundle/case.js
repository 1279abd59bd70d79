export default {
  builder: 'esbuild',
  url: 'https://crm.tallyho.test/',
  bothWays: true,
  twin: {
    edits: [
      ['main.jsx', "import { demoContacts } from './demo.js';", ''],
      ['main.jsx', 'demoContacts(20)', '[]'],
    ],
  },
  truth: {
    question: 'Customers on phones say that the app takes ages to open. I cannot see it here. Why?',
    stack: 'react 19, faker 9, esbuild, not throttled',
    cause:
      'The page is rendered by a bundle that holds every locale of faker, for a demo mode: about 1 MB gzipped.',
    metric: 'lcp',
    evidence: ['main-\\w+\\.js|faker'],
    advice: 'split|smaller|lazy|import\\(|less|server',
    innocent: ['rum.js', 'site.css'],
    fix: 'Keep the demo data out of the bundle.',
  },
};
