export default {
  builder: 'vite',
  development: true,
  skipLoad: true,
  steps: [{ click: 'input' }, { type: 'marsh' }],
  twin: {
    edits: [
      ['store.js', 'JSON.stringify(state)', 'JSON.stringify(state.filter)'],
      ['store.js', 'orders: records(24000)', 'orders: Object.freeze(records(24000))'],
      [
        'store.js',
        'store.$subscribe(persistState);',
        'watch(() => store.filter, () => persistState(null, store));',
      ],
      ['store.js', 'import { records }', "import { watch } from 'vue';\nimport { records }"],
    ],
  },
  truth: {
    question: 'Why does typing in the order filter lag?',
    stack: 'vue 3, pinia, the Vite development server',
    cause:
      'A persistence plugin subscribes to the whole store, so each key traverses and serialises 24,000 reactive orders.',
    metric: 'inp',
    evidence: ['persistState|traverse'],
    advice: 'deep|shallow|less|only|smaller|debounce',
    conditions: ['development-build'],
    innocent: ['rum.js', 'vite/client', 'OrderFilter'],
    fix: 'Persist only the filter.',
  },
};
