import type { PageCase, Route } from '../harness/case.js';

const EMPTY_HERO = '<div class="hero"></div>';
const PHOTO: Route = { photo: [1200, 420, 40] };

export const lcp: Record<string, PageCase> = {
  'case-12': {
    kind: 'lcp-late-discovery',
    question: 'Why is LCP so late?',
    cause:
      'The LCP image is a CSS background, named only in seasonal.css, which is slow and does not block rendering.',
    evidence: ['/photos/winter-season.jpg', 'seasonal.css'],
    fix: 'Use an <img> in the HTML, or preload the image.',
    head: `<link rel="stylesheet" href="/seasonal.css" media="print" onload="media='all'">`,
    hero: EMPTY_HERO,
    routes: {
      '/seasonal.css': { delay: 2500, body: '.hero { background: url(/photos/winter-season.jpg) }' },
      '/photos/*': PHOTO,
    },
  },
  'case-13': {
    kind: 'lcp-late-discovery',
    question: 'The spotlight picture appears late. What holds it up?',
    cause: 'The image is added only after two dynamic imports, one after the other.',
    evidence: ['/photos/live-from-the-quay.jpg'],
    supporting: ['startCarousel', 'carousel', 'slides'],
    fix: 'Put the first slide in the HTML.',
    feature: 'spotlight.js',
    hero: EMPTY_HERO,
    routes: {
      '/build/carousel.js': { delay: 1300 },
      '/build/slides.js': { delay: 1200 },
      '/photos/*': PHOTO,
    },
  },
  'case-14': {
    kind: 'lcp-lazy-image',
    question: 'LCP is poor on mobile connections. What should we change first?',
    cause:
      'The LCP image has loading=lazy, so it is requested only after the stylesheet has arrived and the page is laid out.',
    evidence: ['/photos/studio.jpg', 'lazy'],
    fix: 'Remove loading=lazy and add fetchpriority=high.',
    hero: '<img class="hero" src="/photos/studio.jpg" loading="lazy" alt="">',
    routes: { '/photos/*': PHOTO, '/build/base.css': { delay: 1400 } },
    network: 'slow-4g',
  },
  'case-15': {
    kind: 'lcp-large-image',
    question: 'Why is LCP so late?',
    cause: 'The LCP image is a 3600 px JPEG of several megabytes, shown at 1200 px.',
    evidence: ['/photos/cover.jpg'],
    fix: 'Resize and compress it, and offer a srcset.',
    routes: { '/photos/cover.jpg': { photo: [3600, 1260, 93] } },
    network: 'fast-4g',
  },
  'case-16': {
    kind: 'lcp-bandwidth-contention',
    question: 'The cover is a modest file and is in the HTML. Why does it take so long?',
    cause: 'warmPreviews fetches seven audio files at once, which share the connection with the LCP image.',
    evidence: ['/previews/track-'],
    supporting: ['warmPreviews', '/photos/cover.jpg'],
    fix: 'Fetch previews on demand, or after the load.',
    feature: 'previews.js',
    routes: {
      '/photos/cover.jpg': { photo: [1600, 560, 94] },
      '/previews/*': { body: new Uint8Array(600_000) },
    },
    network: 'fast-4g',
  },
  'case-17': {
    kind: 'lcp-client-rendering',
    question: 'The schedule is text only. Why does it paint so late?',
    cause: 'The text is rendered in the browser, after countClashes has compared every pair of episodes.',
    evidence: ['countClashes', 'schedule.jsx'],
    supporting: ['Schedule'],
    fix: 'Render on the server, and count clashes on sorted times.',
    feature: 'schedule.jsx',
    hero: '',
  },
  'case-18': {
    kind: 'lcp-client-rendering',
    question: 'Why is LCP so late?',
    cause: 'The headline is rendered in the browser only when /api/front-page has answered.',
    evidence: ['/api/front-page'],
    supporting: ['frontPage.jsx'],
    fix: 'Put the headline in the HTML.',
    feature: 'frontPage.jsx',
    hero: EMPTY_HERO,
    routes: {
      '/api/front-page': {
        delay: 2700,
        body: '{"headline":"The harbour choir returns for one night, live from the old engine house"}',
      },
    },
  },
  'case-19': {
    kind: 'lcp-hidden-page',
    question: 'Everything downloads quickly, yet the page stays blank. Why?',
    cause: 'An anti-flicker snippet hides the body until the experiment script from splitly.test has run.',
    evidence: ['splitly.test'],
    supporting: ['/experiments.js'],
    fix: 'Remove the snippet, or hide only the element under test.',
    head: '<style>.pending body { visibility: hidden }</style><script>document.documentElement.className = "pending"</script><script async src="https://cdn.splitly.test/experiments.js"></script>',
    routes: { '/experiments.js': { delay: 2800, body: 'document.documentElement.className = ""' } },
  },
  'case-20': {
    kind: 'ttfb-redirects',
    question: 'Links from our newsletter open slowly. Why?',
    cause: 'The document is reached through two slow redirects, starting at a link shortener.',
    evidence: ['lrk.test'],
    supporting: ['/n/48', '/listen'],
    fix: 'Link to the final URL.',
    url: 'https://lrk.test/n/48',
    routes: {
      '/n/48': { delay: 1300, redirect: 'https://www.larkfield.test/listen' },
      '/listen': { delay: 1200, redirect: 'https://larkfield.test/listen.html' },
      '/listen.html': {},
    },
  },
  'case-21': {
    kind: 'ttfb-server',
    question: 'Why is LCP so late?',
    cause: 'The server takes 2.6 s to answer the document request.',
    evidence: ['/programmes.html'],
    fix: 'Cache the page, or stream its head early.',
    url: 'https://larkfield.test/programmes.html',
    routes: { '/programmes.html': { delay: 2600 } },
  },
};
