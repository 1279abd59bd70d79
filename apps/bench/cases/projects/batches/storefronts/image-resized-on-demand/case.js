export default {
  builder: 'static',
  bothWays: true,
  page: {
    head: `<link rel="stylesheet" href="/npm/swiper/swiper-bundle.min.css"><script defer src="/npm/swiper/swiper-bundle.min.js"></script><script async src="https://a.bidwave.test/prebid.js"></script>`,
    main: `<h1>Storm closes the causeway</h1><img class="hero" fetchpriority="high" src="https://media.harbourline.test/resize/w_1600/causeway.jpg" alt=""><div class="cards">${[1, 2, 3, 4].map((n) => `<img src="/thumbs/story-${n}.jpg" width="240" height="160" alt="">`).join('')}</div>`,
  },
  routes: {
    '/resize/w_1600/causeway.jpg': { delay: 2900, photo: [1600, 900, 75] },
    '/thumbs/*': { photo: [300, 200, 40] },
    '/prebid.js': { delay: 1900, body: 'window.bidwave = { ready: true };' },
  },
  twin: { routes: { '/resize/w_1600/causeway.jpg': { photo: [1600, 900, 75] } } },
  truth: {
    question: 'The lead image is in the HTML with high priority. Why is it late?',
    stack: 'static, swiper 11, image service',
    cause: 'The image service resizes causeway.jpg on each request, and takes 2.9 s to send its first byte.',
    metric: 'lcp',
    evidence: ['causeway\\.jpg', 'server|first byte|TTFB|respon|answer'],
    advice: 'cach|CDN|pre-?(generat|render|siz|comput)|server|ahead',
    innocent: ['prebid\\.js', 'swiper', 'story-\\d', 'rum\\.js'],
    fix: 'Cache the resized image, or generate it ahead.',
  },
};
