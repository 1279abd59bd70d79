export default {
  builder: 'esbuild',
  cpu: 2,
  skipLoad: true,
  steps: [{ wait: 500 }, { sweep: 30 }],
  twin: {
    edits: [['main.jsx', '{ size } = useContext(BoardContext)', '{ size } = useContext(SizeContext)']],
  },
  truth: {
    question: 'Why does the ruler stutter behind the mouse?',
    stack: 'react 19, mui 6, esbuild',
    cause:
      'BoardProvider keeps the pointer position in the context that every ShiftChip reads, so each move renders 350 MUI chips again.',
    metric: 'frames',
    evidence: ['ShiftChip|BoardProvider', 'render'],
    advice: 'context|memo|\\bref\\b|move .*state',
    innocent: ['Ruler', 'rum\\.js'],
    fix: 'Split the context, so that the chips do not depend on the pointer.',
  },
};
