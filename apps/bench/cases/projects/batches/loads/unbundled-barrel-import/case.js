const imports = {
  lit: '/npm/lit/index.js',
  'lit-html': '/npm/lit-html/lit-html.js',
  'lit-html/': '/npm/lit-html/',
  'lit-element/': '/npm/lit-element/',
  '@lit/reactive-element': '/npm/@lit/reactive-element/reactive-element.js',
  'lodash-es': '/npm/lodash-es/lodash.js',
  'lodash-es/': '/npm/lodash-es/',
};

export default {
  builder: 'static',
  url: 'https://status.quayside.test/',
  network: 'fast-4g',
  page: {
    head: `<script type="importmap">${JSON.stringify({ imports })}</script><script type="module" src="/status-board.js"></script>`,
    main: '<status-board></status-board>',
  },
  twin: {
    edits: [
      ['status-board.js', "import { clamp } from 'lodash-es';", "import clamp from 'lodash-es/clamp.js';"],
    ],
  },
  truth: {
    question: 'Our status page has no build step and very little code. Why is it blank for so long?',
    stack: 'lit 3, lodash-es, native modules with an import map',
    cause: 'status-board.js imports the index of lodash-es, so about 640 modules load before it runs.',
    metric: 'lcp',
    evidence: ['lodash', 'module|import'],
    advice: 'bundle|modulepreload|import only|only what',
    innocent: ['rum.js', 'site.css'],
    fix: 'Import lodash-es/clamp.js alone, or bundle.',
  },
};
