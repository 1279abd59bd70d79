import { createHash } from 'node:crypto';

/** Base64 text that compresses no better than real binary data, the same on every run. */
const noise = (seed, bytes) =>
  createHash('shake256', { outputLength: bytes }).update(String(seed)).digest('base64');

function page(count) {
  const products = Array.from({ length: count }, (_, id) => ({ id, blur: noise(id, 600) }));
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Harbourline</title><link rel="icon" href="data:,">
<link rel="stylesheet" href="/site.css"><script async src="https://cdn.pulsemetric.test/rum.js"></script><script defer src="/npm/preact/dist/preact.min.js"></script>
<script>window.__INITIAL_STATE__ = ${JSON.stringify({ products })};</script></head>
<body><header>Harbourline</header><main><h1>Rope, chain, paint and everything else that a boat gets through</h1></main></body></html>`;
}

export default {
  builder: 'static',
  network: 'slow-4g',
  url: 'https://www.harbourline.test/catalogue',
  routes: { '/catalogue': { body: page(900) } },
  twin: { routes: { '/catalogue': { body: page(12) } } },
  truth: {
    question: 'The server answers at once and renders the page. Why is LCP slow on mobile networks?',
    stack: 'server-rendered, preact 10',
    cause:
      'The head holds the whole catalogue as inline state, so 550 kB of HTML must download before the parser reaches the heading.',
    metric: 'lcp',
    evidence: ['document|HTML|/catalogue', '\\d ?[kM]i?B|download|large|size|bytes'],
    advice: 'smaller|shrink|inline|state|reduce|trim|less|move|paginat',
    innocent: ['preact', 'site\\.css', 'rum\\.js'],
    fix: 'Inline only the products on the page.',
  },
};
