export default {
  builder: 'esbuild',
  cpu: 2,
  skipLoad: true,
  steps: [
    {
      click: 'review-thread >>> textarea',
    },
    {
      type: 'tide',
    },
  ],
  twin: {
    edits: [
      [
        'review-thread.js',
        'unsafeHTML(safeBody(review))',
        'guard([review], () => unsafeHTML(safeBody(review)))',
      ],
      [
        'review-thread.js',
        'import { unsafeHTML }',
        "import { guard } from 'lit/directives/guard.js';\nimport { unsafeHTML }",
      ],
    ],
  },
  truth: {
    question: 'Why does typing a review lag?',
    stack: 'lit 3, dompurify, esbuild',
    cause:
      'The draft is state of ReviewThread, so each key renders it again and safeBody runs DOMPurify over 350 unchanged reviews.',
    metric: 'inp',
    evidence: ['safeBody|review-thread|ReviewThread', 'purify|saniti[sz]e'],
    advice:
      'memo|cach|once|guard|reuse|unchanged|own (component|element)|virtual|paginat|window|fewer|only .*(visible|view|screen)',
    innocent: ['rum\\.js|pulsemetric', 'countWords'],
    fix: 'Sanitise each review once, or guard the call.',
  },
};
