export default {
  builder: 'static',
  bothWays: true,
  maps: false,
  wait: 1200,
  page: {
    head: `<style>[x-cloak] { display: none; }</style><script async src="https://t.clickmoor.test/pixel.js"></script><script defer src="https://embed.chatterdock.test/messenger.js"></script><script defer src="/npm/alpinejs/dist/cdn.min.js"></script>`,
    main: `<section x-data="{ size: 'M' }" x-cloak><h1>Deck boots</h1><img class="hero" src="/img/boots.jpg" alt=""><p x-text="size"></p></section>`,
  },
  routes: {
    '/messenger.js': { delay: 2900, body: 'window.chatterdock = { ready: true };' },
    '/pixel.js': { delay: 2200, body: 'window.clickmoor = { ready: true };' },
    '/img/boots.jpg': { photo: [1200, 500, 40] },
  },
  twin: { edits: [['index.html', 'defer src="https://embed', 'async src="https://embed']] },
  truth: {
    question: 'No script blocks rendering. Why does the product show so late?',
    stack: 'alpine 3',
    cause:
      'Deferred scripts run in order, so Alpine, which removes x-cloak from the product, waits for the slow chat script before it.',
    metric: 'lcp',
    evidence: ['messenger\\.js|chatterdock'],
    advice: 'async|order|after|later|cloak|(not|n.t) hide|without waiting',
    innocent: ['pixel\\.js', 'boots\\.jpg', 'rum\\.js'],
    fix: 'Load the chat script with async, or after Alpine.',
  },
};
