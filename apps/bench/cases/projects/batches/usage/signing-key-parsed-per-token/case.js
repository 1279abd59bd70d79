export default {
  builder: 'node',
  twin: {
    edits: [
      [
        'tickets.js',
        'return jwt.sign({ sub: holder.id, name: holder.name }, pem,',
        'key ??= createPrivateKey(pem);\nreturn jwt.sign({ sub: holder.id, name: holder.name }, key,',
      ],
      ['tickets.js', '{ generateKeyPairSync }', '{ createPrivateKey, generateKeyPairSync }'],
      ['tickets.js', 'export function issueTicket', 'let key;\n\nexport function issueTicket'],
    ],
  },
  truth: {
    question: 'Why does issuing tickets take so long?',
    stack: 'node, jsonwebtoken 9',
    cause:
      'issueTicket passes jsonwebtoken the key as PEM text, so it is parsed with createPrivateKey again for each of 2,500 tokens.',
    metric: 'cpu',
    evidence: ['issueTicket|tickets\\.js', 'createPrivateKey'],
    advice: 'once|reuse|cach|KeyObject|hoist|memo',
    innocent: ['toCsvLine', 'generateKeyPair'],
    fix: 'Make a KeyObject once with createPrivateKey, and sign with that.',
  },
};
