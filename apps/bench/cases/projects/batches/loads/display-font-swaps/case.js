import { words } from '../../../common/data.js';

const FONT = '/npm/@fontsource/bungee/files/bungee-latin-400-normal.woff2';

export default {
  builder: 'static',
  url: 'https://www.dockfest.test/',

  page: {
    head: `<style>@font-face { font-family: Bungee; font-display: swap; src: url(${FONT}) } h1 { font: 92px / 1.3 Bungee, serif }</style>`,
    main: `<h1>Three nights of little brass trios, fiddlers, illicit jigs, still life films, stilt artists, fire, grills, frills</h1>${`<div class="panel">${words(120)}</div>`.repeat(3)}<img src="/media/stage.jpg" width="300" height="200" alt="">`,
  },
  routes: { [FONT]: { delay: 1200 }, '/media/*': { delay: 1150, photo: [300, 200, 40] } },
  twin: { edits: [['index.html', 'font-display: swap', 'font-display: optional']] },
  truth: {
    question: 'What makes the festival page jump?',
    stack: 'static HTML, a self-hosted font',
    cause:
      'The heading grows by several lines when Bungee replaces its fallback. A sized image arrives at the same moment.',
    metric: 'cls',
    evidence: ['bungee'],
    advice: 'size-adjust|optional|fallback',
    innocent: ['rum.js', 'stage.jpg'],
    fix: 'Use font-display: optional, or match the fallback.',
  },
};
