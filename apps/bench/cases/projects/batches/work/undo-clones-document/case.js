export default {
  builder: 'turbopack',
  route: 'editor',
  cpu: 4,
  skipLoad: true,
  steps: [{ click: '#nudge' }, { wait: 400 }, { click: '#nudge' }],
  twin: { edits: [['page.jsx', 'cloneDeep(state.drawing)', 'state.drawing']] },
  truth: {
    question: 'Moving a shape by one pixel freezes the editor. Why?',
    stack: 'next 15 production, turbopack, lodash, 4x CPU',
    cause: 'historyReducer deep-clones the whole drawing with lodash for its undo stack on every action.',
    metric: 'inp',
    evidence: ['cloneDeep|baseClone', 'historyReducer'],
    advice: 'cop(y|ies)|clon|share|less|smaller',
    innocent: ['rum.js', 'turbopack'],
    fix: 'Share the unchanged state instead of cloning it.',
  },
};
