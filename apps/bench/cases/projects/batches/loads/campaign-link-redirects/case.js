export default {
  builder: 'static',
  url: 'https://click.mailhawk.test/c/7f3',
  page: { main: '<h1>Spring sale</h1><img class="hero" src="/media/sale.jpg" alt="">' },
  routes: {
    '/c/7f3': { delay: 700, redirect: 'https://track.affilio.test/r' },
    '/r': { delay: 1100, redirect: 'https://www.bramble.test/sale' },
    '/sale': { delay: 900, redirect: 'https://www.bramble.test/en-gb/sale/' },
    '/media/*': { photo: [1200, 500, 40] },
  },
  twin: { routes: { '/c/7f3': {} } },
  truth: {
    question: 'The sale page is slow only for people who come from the newsletter. Why?',
    stack: 'static HTML behind a mail tracker and an affiliate link',
    cause: 'Three redirects take 2.7 s before the document is requested.',
    metric: 'lcp',
    evidence: ['redirect'],
    advice: 'final|direct|redirect',
    innocent: ['rum.js', 'sale.jpg'],
    fix: 'Link to the final address.',
  },
};
