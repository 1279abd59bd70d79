const FONT = '/npm/@fontsource/playfair-display/files/playfair-display-latin-700-normal.woff2';

export default {
  builder: 'static',
  url: 'https://www.longread.test/',
  page: {
    head: '<link rel="stylesheet" href="https://use.typehouse.test/kit.css">',
    main: '<h1 style="font-family: Playfair, serif; height: 130px">The last lighthouse keepers of the northern coast, and what they saw</h1><p>Twelve minutes</p>',
  },
  routes: {
    [FONT]: { delay: 2500 },
    '/kit.css': {
      delay: 300,
      body: `@font-face { font-family: Playfair; font-weight: 700; font-display: block; src: url(${FONT}) }`,
    },
  },
  twin: {
    routes: {
      '/kit.css': {
        delay: 300,
        body: `@font-face { font-family: Playfair; font-weight: 700; font-display: optional; src: url(${FONT}) }`,
      },
    },
  },
  truth: {
    question: 'The page appears at once but its headline does not. Why?',
    stack: 'static HTML, a font service',
    cause: 'The headline is invisible until a slow web font with font-display: block arrives.',
    metric: 'lcp',
    evidence: ['playfair'],
    advice: 'font-display|swap|optional',
    innocent: ['rum.js', 'site.css'],
    fix: 'Use font-display: optional or swap.',
  },
};
