const cards = (count) =>
  `<div class="cards">${Array.from({ length: count }, (_, id) => `<div class="card"><img src="/thumbs/${id}.jpg" width="225" height="150" alt=""></div>`).join('')}</div>`;

export default {
  builder: 'static',
  bothWays: true,
  http1: true,
  page: {
    head: '<link rel="stylesheet" href="/npm/bootstrap/dist/css/bootstrap.min.css"><link rel="stylesheet" href="https://use.typefoundry.test/kit/qx7wd.css"><script defer src="/npm/jquery/dist/jquery.min.js"></script>',
    main: `<h1>Island weddings</h1><img class='hero' src='/img/chapel.jpg' alt=''>${cards(8)}`,
  },
  routes: {
    '/kit/qx7wd.css': {
      delay: 2700,
      body: '@font-face { font-family: Playfair; font-display: swap; src: url(/npm/@fontsource/playfair-display/files/playfair-display-latin-700-normal.woff2); } h1 { font-family: Playfair, serif; }',
    },
    '/css/fonts.css': {
      body: '@font-face { font-family: Playfair; font-display: swap; src: url(/npm/@fontsource/playfair-display/files/playfair-display-latin-700-normal.woff2); } h1 { font-family: Playfair, serif; }',
    },
    '/img/chapel.jpg': { photo: [1200, 500, 40] },
    '/thumbs/*': { photo: [300, 200, 40] },
  },
  twin: { edits: [['index.html', 'https://use.typefoundry.test/kit/qx7wd.css', '/css/fonts.css']] },
  truth: {
    question: 'Our fonts use swap. Why is the page still blank at first?',
    stack: 'bootstrap 5, jquery, hosted fonts, HTTP/1.1',
    cause: "The font service's stylesheet blocks rendering, and its server takes 2.7 s to answer.",
    metric: 'lcp',
    evidence: ['qx7wd|typefoundry', 'block'],
    advice: 'self-host|own (origin|server|host)|inline|async|media=|non-?blocking|without blocking|defer',
    innocent: ['bootstrap', 'jquery', 'chapel\\.jpg', 'thumbs/', 'rum\\.js'],
    fix: 'Serve the font rules from the site itself.',
  },
};
