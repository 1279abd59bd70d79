export default {
  builder: 'static',
  url: 'https://www.alpinehuts.test/',
  network: 'slow-4g',
  mobile: true,
  page: {
    head: '<link rel="stylesheet" href="/npm/bootstrap/dist/css/bootstrap.min.css"><link rel="stylesheet" href="/theme.css">',
    main: '<div class="hero masthead"></div><h1>Huts</h1>',
  },
  routes: {
    '/theme.css': { delay: 1300, body: '.masthead { background: url(/media/ridge.jpg) center / cover }' },
    '/media/*': { photo: [1300, 700, 50] },
  },
  twin: {
    edits: [
      [
        'index.html',
        '</title>',
        '</title><link rel="preload" as="image" href="/media/ridge.jpg" fetchpriority="high">',
      ],
    ],
  },
  truth: {
    question: 'Why does the big picture come in so late on phones?',
    stack: 'static HTML, bootstrap 5, a generated theme stylesheet',
    cause: 'The hero is a CSS background, which the browser finds only once the slow theme.css has arrived.',
    metric: 'lcp',
    evidence: ['theme.css'],
    advice: 'preload|<img|inline',
    innocent: ['rum.js', 'site.css'],
    fix: 'Preload the image, or make it an img.',
  },
};
