export default {
  builder: 'node',
  requests: [
    {
      path: '/catalogue',
      count: 8,
    },
    {
      path: '/prices',
      count: 60,
    },
  ],
  twin: {
    edits: [
      [
        'respond.js',
        'brotliCompressSync(body)',
        'brotliCompressSync(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } })',
      ],
      ['respond.js', '{ brotliCompressSync }', '{ brotliCompressSync, constants }'],
    ],
  },
  truth: {
    question: 'Why does the whole API stall when someone fetches the catalogue?',
    stack: 'node, express 4',
    cause:
      'sendCompressed calls brotliCompressSync at its default quality, the highest, for each catalogue response.',
    metric: 'cpu',
    evidence: ['sendCompressed|respond\\.js', 'brotli'],
    advice: 'quality|level|async|cach|once|stream|worker|gzip|pre-?compress',
    innocent: ['listPrices', 'tagRequest'],
    fix: 'Lower the quality to about 4, or cache the compressed body.',
  },
};
