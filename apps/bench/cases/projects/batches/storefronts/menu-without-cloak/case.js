export default {
  builder: 'static',
  mobile: true,
  maps: false,
  page: {
    head: `<style>[x-cloak] { display: none; }</style><script defer src="https://unpkg.test/npm/alpinejs/dist/cdn.min.js"></script><script async src="https://w.starvoice.test/badge.js"></script>`,
    main: `<nav x-data="{ open: false }"><button x-on:click="open = !open">Menu</button><div id="menu" x-show="open">${'<p>Routes and fares</p>'.repeat(8)}</div></nav><img src="/img/crest.jpg" width="150" height="100" alt=""><div class="cards">${`<div class="card">Ferries leave the north quay every half hour from April to October, and hourly in winter. Bicycles and dogs travel free, and tickets are valid on any sailing that day.</div>`.repeat(12)}</div>`,
  },
  routes: {
    '/npm/alpinejs/*': { delay: 900 },
    '/badge.js': { delay: 700, body: 'window.starvoice = { ready: true };' },
    '/img/crest.jpg': { delay: 780, photo: [300, 200, 40] },
  },
  twin: { edits: [['index.html', 'x-show="open"', 'x-show="open" x-cloak']] },
  truth: {
    question: 'Why does the page jump on phones just after it shows?',
    stack: 'alpine 3',
    cause: 'The closed menu has x-show but no x-cloak, so it is open until Alpine starts and hides it.',
    metric: 'cls',
    evidence: ['alpine|cdn\\.min\\.js|#menu'],
    advice:
      'cloak|hid(e|den)|display: ?none|initial|final|before (the )?(first )?(paint|render)|from the (start|first)',
    innocent: ['crest\\.jpg', 'badge\\.js', 'rum\\.js'],
    fix: 'Add x-cloak to the menu.',
  },
};
