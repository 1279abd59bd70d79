export default {
  builder: 'static',
  url: 'https://shop.oakandiron.test/',
  network: 'slow-4g',
  page: {
    main: '<h1>Tables</h1><img class="hero lazyload" data-src="/media/refectory-table.jpg" alt="">',
    end: [
      'jquery/dist/jquery.min.js',
      'swiper/swiper-bundle.min.js',
      'moment/min/moment-with-locales.min.js',
      'lazysizes/lazysizes.min.js',
    ]
      .map((path) => `<script defer src="/npm/${path}"></script>`)
      .join(''),
  },
  routes: { '/media/*': { photo: [1100, 460, 35] } },
  twin: {
    edits: [['index.html', 'class="hero lazyload" data-src', 'class="hero" fetchpriority="high" src']],
  },
  truth: {
    question: 'The product photo is only 40 kB. Why is LCP poor?',
    stack: 'a shop theme, lazysizes 5, jquery 3, swiper 11',
    cause:
      'The hero has data-src, so it is requested only when lazysizes runs, after three other deferred scripts.',
    metric: 'lcp',
    evidence: ['refectory-table.jpg', 'lazysizes'],
    advice: 'preload|in the HTML|\\bsrc\\b|lazy',
    innocent: ['rum.js', 'site.css'],
    fix: 'Give the hero a plain src.',
  },
};
