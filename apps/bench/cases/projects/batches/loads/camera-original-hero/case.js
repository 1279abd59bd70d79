export default {
  builder: 'static',
  url: 'https://www.cabinstays.test/',
  bothWays: true,
  page: {
    head: '<link rel="stylesheet" href="/npm/bootstrap/dist/css/bootstrap.min.css">',
    main: '<h1>Lakeside cabin</h1><img class="hero" src="/uploads/IMG_4032.jpg" alt="">',
    end: '<script defer src="/npm/bootstrap/dist/js/bootstrap.bundle.min.js"></script>',
  },
  routes: {
    '/uploads/IMG_4032.jpg': { photo: [2800, 1500, 85] },
    '/uploads/cabin.jpg': { photo: [1100, 460, 35] },
  },
  twin: { edits: [['index.html', 'IMG_4032.jpg', 'cabin.jpg']] },
  truth: {
    question: 'It is quick on my machine, but field LCP is poor. Why?',
    stack: 'static HTML, bootstrap 5, not throttled',
    cause: 'The hero is a camera original of well over a megabyte, which a fast link hides.',
    metric: 'lcp',
    evidence: ['IMG_4032.jpg'],
    advice: 'compress|resize|smaller|WebP|AVIF',
    innocent: ['rum.js', 'bootstrap.bundle'],
    fix: 'Resize and compress the image.',
  },
};
