const text =
  '<p>The morning boat leaves the north quay at seven and calls at each of the outer islands when the tide allows. Foot passengers board first, and bicycles travel free on the open deck.</p>';

export default {
  builder: 'static',
  network: 'slow-4g',
  mobile: true,
  page: {
    head: '<script defer src="/npm/lazysizes/lazysizes.min.js"></script>',
    main: `<img class='hero' src='/img/sands-1200.jpg' srcset='/img/sands-1200.jpg 1200w, /img/sands-2000.jpg 2000w' sizes='2000px' fetchpriority='high' alt=''><h1>Beach huts</h1>${text}`,
  },
  routes: {
    '/img/sands-1200.jpg': { photo: [1200, 660, 40] },
    '/img/sands-2000.jpg': { photo: [2000, 1100, 72] },
  },
  twin: { edits: [['index.html', "sizes='2000px'", "sizes='calc(100vw - 48px)'"]] },
  truth: {
    question: 'We have responsive images. Why is the hero slow on phones?',
    stack: 'static, srcset, lazysizes',
    cause: 'sizes says 2000px, so a phone downloads the widest candidate for a slot of about 360 px.',
    metric: 'lcp',
    evidence: ['sands-2000', '\\d ?[kM]i?B|download|large|size|bytes'],
    advice: 'sizes|srcset|resiz|smaller|compress|scale|webp|avif',
    innocent: ['lazysizes', 'site\\.css', 'rum\\.js'],
    fix: 'Make sizes match the slot.',
  },
};
