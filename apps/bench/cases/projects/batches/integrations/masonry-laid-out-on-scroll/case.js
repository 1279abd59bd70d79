export default {
  builder: 'static',
  maps: false,
  cpu: 2,
  skipLoad: true,
  page: {
    head: '<script defer src="/npm/jquery/dist/jquery.min.js"></script><script defer src="/npm/masonry-layout/dist/masonry.pkgd.min.js"></script><script type="module" src="/wall.js"></script>',
    main: '<h1>Guest book</h1><div id="wall"></div>',
  },
  steps: [{ wait: 500 }, { scroll: 25 }],
  twin: { edits: [['wall.js', "on('scroll', repackWall)", "on('resize', repackWall)"]] },
  truth: {
    question: 'Why is scrolling the guest book jerky?',
    stack: 'jquery 3, masonry 4, minified, no maps',
    cause: 'repackWall has Masonry measure and place all 700 cards on every scroll event.',
    metric: 'frames',
    evidence: ['masonry', 'repackWall|wall\\.js'],
    advice: 'throttl|debounc|resize|observer|only when|once|not on (each|every)',
    innocent: ['shadeHeader', 'rum\\.js'],
    fix: 'Lay the wall out only when sizes change, not on scroll.',
  },
};
