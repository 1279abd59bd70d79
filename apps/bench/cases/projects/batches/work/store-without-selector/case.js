export default {
  builder: 'webpack',
  development: true,
  skipLoad: true,
  steps: [{ click: '#draft' }, { type: 'ferry' }],
  twin: {
    edits: [
      [
        'main.jsx',
        'const { selected } = useBoard();',
        'const selected = useBoard((state) => state.selected);',
      ],
    ],
  },
  truth: {
    question: 'Why does typing a new ticket lag?',
    stack: 'react 19, zustand 5, a webpack development build with eval-source-map',
    cause: 'TicketCard subscribes to the whole store, so each key in the draft renders 2,500 cards again.',
    metric: 'inp',
    evidence: ['TicketCard'],
    advice: 'selector|memo|subscri',
    conditions: ['development-build'],
    innocent: ['rum.js', 'DraftBox', 'webpack'],
    fix: 'Select only what the card needs.',
  },
};
