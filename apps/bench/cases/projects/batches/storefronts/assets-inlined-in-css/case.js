import { createHash } from 'node:crypto';

/** Base64 text that compresses no better than real binary data, the same on every run. */
const noise = (seed, bytes) =>
  createHash('shake256', { outputLength: bytes }).update(String(seed)).digest('base64');

const styles = (urlOf) =>
  Array.from({ length: 24 }, (_, n) => `.berth-${n} { background: url(${urlOf(n)}); }`).join('\n');

export default {
  builder: 'static',
  network: 'slow-4g',
  mobile: true,
  page: {
    head: `<link rel="stylesheet" href="/build/app.css"><script defer src="/npm/htmx.org/dist/htmx.min.js"></script>`,
    main: `<h1>Moorings for the season, from Easter to October</h1><p>Ferries leave the north quay every half hour from April to October, and hourly in winter. Bicycles and dogs travel free, and tickets are valid on any sailing that day.</p>`,
  },
  routes: { '/build/app.css': { body: styles((n) => `data:image/png;base64,${noise(n, 24_000)}`) } },
  twin: { routes: { '/build/app.css': { body: styles((n) => `/build/berth-${n}.png`) } } },
  truth: {
    question: 'It is a page of text. Why is it blank for five seconds on a phone?',
    stack: 'htmx 2, a stylesheet with inlined images',
    cause:
      'The build inlines 24 images of other pages into app.css as base64, so 580 kB block the first paint.',
    metric: 'lcp',
    evidence: ['app\\.css', '\\d ?[kM]i?B|download|large|size|bytes'],
    advice: 'smaller|shrink|split|base64|data.?UR[IL]|unused|critical|reduce|trim|only',
    innocent: ['htmx', 'rum\\.js'],
    fix: 'Emit the images as files, or split the stylesheet.',
  },
};
