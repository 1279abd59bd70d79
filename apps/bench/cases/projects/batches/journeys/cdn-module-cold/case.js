export default {
  builder: 'static',
  bothWays: true,
  steps: [{ waitFor: 'h1' }],
  page: {
    head: '<script type="importmap">{"imports":{"vue":"/npm/vue/dist/vue.esm-browser.prod.js","marked":"/npm/marked/lib/marked.esm.js","confetti":"https://esm.packrun.test/confetti-burst@2/index.mjs"}}</script><script type="module" src="/js/app.js"></script>',
  },
  routes: {
    '/confetti-burst@2/index.mjs': {
      delay: 2600,
      body: "export default () => document.body.classList.add('celebrate');",
    },
    '/img/prize.jpg': { photo: [1200, 500, 40] },
  },
  twin: {
    edits: [
      [
        'js/entry-form.js',
        "import celebrate from 'confetti';",
        "const celebrate = () => import('confetti').then((module) => module.default());",
      ],
    ],
  },
  truth: {
    question: 'Why is the competition page empty for three seconds?',
    stack: 'vue 3 with an import map, marked, no bundler',
    cause:
      'entry-form.js statically imports a confetti module from a slow CDN, so no module runs until it arrives. It is needed only on a click.',
    metric: 'lcp',
    evidence: ['confetti|packrun'],
    advice: 'import\\(|dynamic|lazy|lazily|on demand|self-host|own (origin|server|host)|bundle|cach',
    innocent: ['vue\\.esm', 'marked', 'site\\.css', 'rum\\.js'],
    fix: 'Import the confetti on the click.',
  },
};
