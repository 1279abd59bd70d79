import { createHash } from 'node:crypto';

/** Base64 text that compresses no better than real binary data, the same on every run. */
const noise = (seed, bytes) =>
  createHash('shake256', { outputLength: bytes }).update(String(seed)).digest('base64');

const articles = (bytes) =>
  Array.from({ length: 120 }, (_, id) => ({ id, title: `Pilotage note ${id}`, body: noise(id, bytes) }));

export default {
  builder: 'vite',
  maps: false,
  network: 'fast-4g',
  steps: [{ waitFor: 'h1' }],
  routes: { '/api/articles': { json: articles(24_000) }, '/api/unread': { delay: 1200, json: { count: 2 } } },
  twin: { routes: { '/api/articles': { json: articles(0) } } },
  truth: {
    question: 'Why does the list of articles show so late on 4G?',
    stack: 'vue 3, vite',
    cause: '/api/articles sends the body of each article, 2.9 MB in all, and the page needs only the titles.',
    metric: 'lcp',
    evidence: ['api/articles', '\\d ?[kM]i?B|download|large|size|bytes'],
    advice: 'smaller|shrink|fields|paginat|reduce|trim|less|only|fewer',
    innocent: ['api/unread', 'site\\.css', 'rum\\.js'],
    fix: 'Send only the fields that the list shows.',
  },
};
