export default {
  builder: 'turbopack',
  route: 'recipe',
  routes: {
    '/v1/recipes/chowder': { delay: 2300, json: { image: 'https://img.cookery.test/media/chowder.jpg' } },
    '/media/*': { delay: 500, photo: [1200, 500, 40] },
  },
  twin: {
    edits: [
      ['page.jsx', 'useState(null)', "useState({ image: 'https://img.cookery.test/media/chowder.jpg' })"],
    ],
  },
  truth: {
    question: 'We use Next.js for its server rendering. Why is LCP still poor?',
    stack: 'next 15 production, turbopack, react 19',
    cause:
      'The page fetches its recipe in an effect, and the hero image is known only when that slow request answers.',
    metric: 'lcp',
    evidence: ['/v1/recipes|chowder(?!\\.jpg)'],
    advice: 'server|HTML|preload',
    innocent: ['rum.js', '\\.css'],
    fix: 'Have the recipe at build time or on the server, so that the image is in the HTML.',
  },
};
