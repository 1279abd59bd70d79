export default {
  builder: 'node',
  twin: {
    edits: [
      ['exports.js', 'describeExports(file)', 'describeExports(file, files)'],
      ['main.js', 'describeExports(file)', 'describeExports(file, files)'],
      [
        'exports.js',
        'const program = openProgram([file]);',
        'shared ??= openProgram(files);\nconst program = shared;',
      ],
      ['exports.js', 'const OPTIONS', 'let shared;\nconst OPTIONS'],
    ],
  },
  truth: {
    question: 'Why does the documentation generator take so long for 14 tiny modules?',
    stack: 'node, typescript 5',
    cause:
      'describeExports makes a new TypeScript program for each file, so the standard library is parsed and bound 14 times.',
    metric: 'cpu',
    evidence: ['describeExports|openProgram', 'createProgram|typescript'],
    advice: 'once|reus|shar(e|ing)|single|one program|cache',
    innocent: ['writeModules', 'renderPage'],
    fix: 'Create one program for all the files.',
  },
};
