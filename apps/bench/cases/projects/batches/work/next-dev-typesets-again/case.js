export default {
  builder: 'next',
  development: true,
  route: 'notes',
  skipLoad: true,
  steps: [{ click: '#title' }, { type: 'tide' }],
  twin: {
    edits: [
      ['page.jsx', '{ useState }', '{ useMemo, useState }'],
      [
        'page.jsx',
        '{ __html: katex.renderToString(source) }',
        'useMemo(() => ({ __html: katex.renderToString(source) }), [source])',
      ],
    ],
  },
  truth: {
    question: 'Renaming a note lags under next dev. Is it only the development server?',
    stack: 'next 15 development, katex',
    cause:
      'It is a development build; behind that, Formula calls katex.renderToString for 300 formulas on every key.',
    metric: 'inp',
    evidence: ['katex|Formula'],
    advice: 'memo|cache|once',
    conditions: ['development-build'],
    innocent: ['rum.js', 'webpack'],
    fix: 'Memoise the typeset formula.',
  },
};
