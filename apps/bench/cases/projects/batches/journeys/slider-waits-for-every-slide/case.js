export default {
  builder: 'static',
  network: 'fast-4g',
  steps: [{ waitFor: '.hero' }],
  page: {
    head: '<script defer src="/npm/jquery/dist/jquery.min.js"></script><script defer src="/js/slideshow.js"></script>',
    main: '<h1>The boathouse</h1><div id="slides" style="height:460px"></div>',
  },
  routes: { '/slides/*': { photo: [1600, 900, 75] } },
  twin: {
    edits: [
      [
        'js/slideshow.js',
        'Promise.all(SLIDES.map(preloadSlide)).then(showFirstSlide);',
        'preloadSlide(SLIDES[0]).then(showFirstSlide).then(() => SLIDES.slice(1).map(preloadSlide));',
      ],
    ],
  },
  truth: {
    question: 'Why does the first slide take so long on 4G?',
    stack: 'jquery 3',
    cause:
      'slideshow.js downloads all ten slides at once, and shows the first only when the last has loaded.',
    metric: 'lcp',
    evidence: [
      'slides/|slideshow\\.js',
      'compet|shar|bandwidth|other (image|request|download)|\\b(all|every|ten|10|nine|9)\\b.{0,30}(image|slide|request)|preloadSlide|showFirstSlide',
    ],
    advice: 'lazy|lazily|later|after|defer|priorit|first (slide|image)|in the html',
    innocent: ['jquery\\.min', 'site\\.css', 'rum\\.js'],
    fix: 'Load and show the first slide, then fetch the rest.',
  },
};
