import type { PageCase } from '../harness/case.js';
import { webFont } from './web-font.js';

export const renderBlocking: Record<string, PageCase> = {
  'case-22': {
    kind: 'render-blocking-script',
    question: 'Why is the page blank for so long?',
    cause: 'A synchronous script from consently.test in the head takes 2.6 s to arrive.',
    evidence: ['consently.test'],
    supporting: ['/notice.js'],
    fix: 'Load it with async or defer.',
    head: '<script src="https://cmp.consently.test/notice.js"></script>',
    routes: { '/notice.js': { delay: 2600, body: 'window.consent = {}' } },
  },
  'case-23': {
    kind: 'render-blocking-script',
    question: 'Why is the page blank for so long?',
    cause:
      'The synchronous script phrases.js arrives at once, but runs for seconds before the body is parsed.',
    evidence: ['phrases.js'],
    fix: 'Ship the phrases unpacked, and defer the script.',
    head: '<script src="/i18n/phrases.js"></script>',
    routes: { '/i18n/phrases.js': { script: 'features/translations.js' } },
  },
  'case-24': {
    kind: 'render-blocking-stylesheet',
    question: 'Why is the page blank for so long?',
    cause: 'The stylesheet icons.css takes 2.7 s to arrive and blocks rendering.',
    evidence: ['icons.css'],
    supporting: ['glyphs.test'],
    fix: 'Host it yourself, and load it without blocking.',
    head: '<link rel="stylesheet" href="https://kit.glyphs.test/icons.css">',
    routes: { '/icons.css': { delay: 2700, body: '.icon { width: 1em }' } },
  },
  'case-25': {
    kind: 'render-blocking-chain',
    question: 'First paint is slow on 4G, although every file is tiny. Why?',
    cause:
      'skin.css imports palette.css, which imports scale.css, which imports reset.css, and each costs a round trip.',
    evidence: ['skin.css', 'reset.css'],
    supporting: ['palette.css', 'scale.css', '@import'],
    fix: 'Bundle the stylesheets into one.',
    head: '<link rel="stylesheet" href="/css/skin.css">',
    routes: {
      '/css/skin.css': { body: '@import "palette.css";' },
      '/css/palette.css': { body: '@import "scale.css";' },
      '/css/scale.css': { body: '@import "reset.css";' },
      '/css/reset.css': { body: 'p { margin: 0 }' },
    },
    network: 'slow-4g',
  },
  'case-26': {
    kind: 'font-blocking',
    question: 'The headline stays invisible after the rest has painted. Why?',
    cause: 'Its web font has font-display: block and takes 2.7 s to arrive.',
    evidence: ['poster.woff2'],
    supporting: ['font-display'],
    fix: 'Use font-display: swap or optional, and preload the font.',
    ...webFont('block', 2700, 1),
  },
};
