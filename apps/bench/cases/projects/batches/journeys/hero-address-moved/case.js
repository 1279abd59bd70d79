const cards = (count) =>
  `<div class="cards">${Array.from({ length: count }, (_, id) => `<div class="card"><img src="/thumbs/${id}.jpg" width="225" height="150" alt=""></div>`).join('')}</div>`;

export default {
  builder: 'static',
  bothWays: true,
  page: {
    head: '<link rel="stylesheet" href="/npm/swiper/swiper-bundle.min.css"><script defer src="/npm/swiper/swiper-bundle.min.js"></script>',
    main: `<h1>Regatta week</h1><img class='hero' fetchpriority='high' src='/wp-content/uploads/regatta.jpg' alt=''>${cards(12)}`,
  },
  routes: {
    '/wp-content/uploads/regatta.jpg': {
      delay: 850,
      redirect: 'https://media.harbourline.test/attachment/regatta.jpg',
    },
    '/attachment/regatta.jpg': { delay: 900, redirect: 'https://dam.assetvault.test/share/regatta.jpg' },
    '/share/regatta.jpg': { delay: 900, redirect: 'https://cdn.assetvault.test/v3/regatta.jpg' },
    '/v3/regatta.jpg': { photo: [1300, 700, 50], delay: 80 },
    '/thumbs/*': { photo: [300, 200, 40] },
  },
  twin: {
    edits: [['index.html', '/wp-content/uploads/regatta.jpg', 'https://cdn.assetvault.test/v3/regatta.jpg']],
  },
  truth: {
    question: 'The hero is in the HTML with high priority. Why is it last to appear?',
    stack: 'static, swiper',
    cause: 'The hero has an old address, which takes three redirects and 2.7 s to reach the file.',
    metric: 'lcp',
    evidence: ['regatta', 'redirect'],
    advice: 'redirect|final (url|address)|direct',
    innocent: ['swiper', 'thumbs/', 'site\\.css', 'rum\\.js'],
    fix: 'Put the final address in the img.',
  },
};
