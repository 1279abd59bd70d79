export default {
  builder: 'node',
  twin: {
    edits: [
      ['main.js', 'Handlebars.compile(STATEMENT)(customer)', 'statement(customer)'],
      [
        'main.js',
        'function renderStatement',
        'const statement = Handlebars.compile(STATEMENT);\n\nfunction renderStatement',
      ],
    ],
  },
  truth: {
    question: 'Why is the monthly mailing so slow to prepare?',
    stack: 'node, handlebars 4',
    cause: 'renderStatement compiles the Handlebars template again for each of 700 customers.',
    metric: 'cpu',
    evidence: ['handlebars', 'renderStatement'],
    advice: 'once|cache|reuse',
    innocent: ['signMail'],
    fix: 'Compile the template once.',
  },
};
