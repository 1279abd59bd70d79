export default {
  builder: 'node',
  twin: {
    edits: [
      ['generate.js', "import ts from 'typescript';", ''],
      [
        'generate.js',
        'export function generateClient(source) {',
        "export async function generateClient(source) { const { default: ts } = await import('typescript');",
      ],
    ],
  },
  truth: {
    question: 'Why does our tool take so long just to list its routes?',
    stack: 'node with ES modules, typescript 5, js-yaml',
    cause: 'generate.js imports TypeScript at start-up, although listing never uses it.',
    metric: 'cpu',
    evidence: ['typescript'],
    advice: 'lazy|lazily|when it is (needed|used)|on demand|first use|import\\(',
    innocent: ['js-yaml', 'listRoutes'],
    fix: 'Import TypeScript inside generateClient.',
  },
};
