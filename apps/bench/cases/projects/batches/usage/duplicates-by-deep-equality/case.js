export default {
  builder: 'node',
  twin: {
    edits: [
      [
        'contacts.js',
        '_.uniqWith(contacts, _.isEqual)',
        '_.uniqBy(contacts, (contact) => JSON.stringify(contact))',
      ],
    ],
  },
  truth: {
    question: 'Why does importing contacts take so long?',
    stack: 'node, lodash, js-yaml',
    cause:
      'dropDuplicates uses uniqWith and isEqual, which compares each of 3,000 contacts with all the others.',
    metric: 'cpu',
    evidence: ['dropDuplicates|contacts\\.js', 'uniqWith|isEqual|baseUniq'],
    advice: 'uniqBy|\\bSet\\b|\\bMap\\b|\\bkey|hash|index|quadratic',
    innocent: ['yaml', 'normalise'],
    fix: 'Drop duplicates by a key, with uniqBy or a Set.',
  },
};
