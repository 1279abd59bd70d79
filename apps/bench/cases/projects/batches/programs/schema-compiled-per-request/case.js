export default {
  builder: 'node',
  requests: [
    { path: '/orders', json: { id: 'a1', lines: [{ sku: 'rope', count: 2 }] }, count: 250 },
    { path: '/health', count: 100 },
  ],
  twin: {
    edits: [
      ['main.js', 'const validate = new Ajv({ allErrors: true }).compile(ORDER);', ''],
      [
        'main.js',
        'function validateOrder',
        'const validate = new Ajv({ allErrors: true }).compile(ORDER);\n\nfunction validateOrder',
      ],
    ],
  },
  truth: {
    question: 'Why does our order API manage so few requests a second?',
    stack: 'node, express 4, ajv 8',
    cause: 'validateOrder makes a new Ajv and compiles the schema on every request.',
    metric: 'cpu',
    evidence: ['ajv', 'validateOrder'],
    advice: 'once|cache|reuse',
    innocent: ['express', 'body-parser'],
    fix: 'Compile the schema once.',
  },
};
