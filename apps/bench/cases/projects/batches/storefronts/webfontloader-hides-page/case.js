export default {
  builder: 'static',
  bothWays: true,
  wait: 1200,
  page: {
    head: `<style>.wf-loading body { visibility: hidden; } h1 { font-family: "Playfair Display", serif; } footer { font-family: Bungee, sans-serif; }</style><script src="/npm/webfontloader/webfontloader.js"></script><script src="/js/typography.js"></script><script defer src="/npm/bootstrap/dist/js/bootstrap.bundle.min.js"></script>`,
    main: `<h1>The Chandlery</h1><img class="hero" src="/img/dining-room.jpg" alt="">`,
    end: `<footer>Open daily</footer>`,
  },
  routes: {
    '/npm/@fontsource/bungee/files/*': { delay: 2700 },
    '/img/dining-room.jpg': { photo: [1300, 700, 50] },
  },
  twin: { edits: [['index.html', '.wf-loading body { visibility: hidden; }', '']] },
  truth: {
    question: 'The photo downloads at once. Why is the page empty for so long?',
    stack: 'webfontloader, bootstrap 5, web fonts',
    cause:
      'The page is hidden under .wf-loading until Web Font Loader has every font, and the footer font Bungee takes 2.7 s.',
    metric: 'lcp',
    evidence: ['webfont|bungee|typography\\.js', 'hid|visib|reveal|shown|wait'],
    advice: 'hid(e|ing|den)|visib|show|swap|self-host|preload',
    innocent: ['bootstrap', 'site\\.css', 'rum\\.js'],
    fix: 'Do not hide the page while fonts load.',
  },
};
