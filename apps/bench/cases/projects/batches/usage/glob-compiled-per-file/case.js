export default {
  builder: 'node',
  twin: {
    edits: [
      [
        'owners.js',
        'minimatch(path, rule.glob, { dot: true })',
        '(rule.matcher ??= new Minimatch(rule.glob, { dot: true })).match(path)',
      ],
      ['owners.js', '{ minimatch }', '{ Minimatch }'],
    ],
  },
  truth: {
    question: 'Why is the code owners check so slow?',
    stack: 'node, minimatch 9',
    cause:
      'ownerOf calls minimatch() for each file and rule, which expands and compiles the same 18 globs again every time.',
    metric: 'cpu',
    evidence: ['ownerOf|owners\\.js', 'minimatch'],
    advice: 'once|reuse|cach|pre-?compil|hoist|memo',
    innocent: ['listFiles', 'summarise'],
    fix: 'Make one Minimatch for each rule.',
  },
};
