const cards = (count) =>
  `<div class="cards">${Array.from({ length: count }, (_, id) => `<div class="card"><img src="/thumbs/${id}.jpg" width="225" height="150" alt=""></div>`).join('')}</div>`;

export default {
  builder: 'static',
  bothWays: true,
  http1: true,
  url: 'https://www.harbourline.test/shop/oilskins?sort=price',
  page: {
    head: '<link rel="stylesheet" href="/npm/bootstrap/dist/css/bootstrap.min.css"><script src="/npm/jquery/dist/jquery.min.js"></script><script defer src="/npm/bootstrap/dist/js/bootstrap.bundle.min.js"></script>',
    main: `<h1>Oilskins</h1><img class='hero' src='/img/oilskins.jpg' alt=''>${cards(16)}`,
  },
  routes: {
    '/shop/oilskins': { delay: 2500 },
    '/img/oilskins.jpg': { photo: [1300, 700, 50], delay: 180 },
    '/thumbs/*': { photo: [300, 200, 40], delay: 60 },
  },
  twin: { routes: { '/shop/oilskins': { delay: 120 } } },
  truth: {
    question: 'Why is the category page slow once it is sorted?',
    stack: 'server-rendered, bootstrap 5, jquery, HTTP/1.1',
    cause:
      'A query string bypasses the page cache, so the server takes 2.5 s to send the first byte of the document.',
    metric: 'lcp',
    evidence: ['first byte|TTFB|server', 'document|shop/oilskins|html'],
    advice: 'cach|server|backend|stream',
    innocent: ['bootstrap', 'jquery', 'thumbs/', 'oilskins\\.jpg', 'rum\\.js'],
    fix: 'Cache the sorted pages too.',
  },
};
