import type { PageCase } from '../harness/case.js';
import { webFont } from './web-font.js';

export const shifts: Record<string, PageCase> = {
  'case-27': {
    kind: 'cls-unsized-image',
    question: 'What makes the page jump while it loads?',
    cause: 'The sponsor image has no dimensions, and pushes the page down when it arrives.',
    evidence: ['/sponsors/ferry-line.jpg'],
    fix: 'Give it width and height.',
    top: '<img src="/sponsors/ferry-line.jpg" alt="">',
    routes: { '/sponsors/*': { delay: 900, photo: [700, 330, 40] } },
  },
  'case-28': {
    kind: 'cls-font-swap',
    question: 'What makes the page jump while it loads?',
    cause: 'The headline grows by several lines when its web font replaces the fallback.',
    evidence: ['poster.woff2'],
    fix: 'Match the fallback with size-adjust, or use font-display: optional.',
    ...webFont('swap', 900, 7),
  },
  'case-29': {
    kind: 'cls-injected-content',
    question: 'Our CLS is poor since the spring. What moves the page?',
    cause: 'showAppeal puts a banner above the page when /api/appeal answers.',
    evidence: ['showAppeal', 'appeal.js'],
    supporting: ['/api/appeal'],
    fix: 'Reserve the space, or overlay the banner.',
    feature: 'appeal.js',
    routes: { '/api/appeal': { delay: 800, body: '{"message":"Keep us on the air"}' } },
  },
  'case-30': {
    kind: 'cls-iframe',
    question: 'What makes the page jump while it loads?',
    cause: 'The ticket iframe starts with no height, and resizeEmbed enlarges it when it has loaded.',
    evidence: ['resizeEmbed', 'embeds.js'],
    supporting: ['stubhall.test'],
    fix: 'Give the iframe its final height from the start.',
    feature: 'embeds.js',
    top: '<iframe src="https://embed.stubhall.test/gigs" width="900" height="0"></iframe>',
    routes: {
      '/gigs': {
        delay: 800,
        body: '<p>Tickets</p><script>parent.postMessage({ height: 320 }, "*")</script>',
      },
    },
  },
  'case-31': {
    kind: 'cls-animation',
    question: 'What makes the page jump while it loads?',
    cause:
      'The CSS animation drop-in changes the height of the alert, which moves everything under it on each frame.',
    evidence: ['drop-in'],
    supporting: ['height'],
    fix: 'Animate a transform instead.',
    top: '<style>@keyframes drop-in { to { height: 380px } }</style><aside style="height: 0; background: gold; animation: drop-in 0.5s 0.5s linear forwards"></aside>',
    wait: 1500,
  },
};
