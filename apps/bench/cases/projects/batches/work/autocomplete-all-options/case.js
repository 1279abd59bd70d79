export default {
  builder: 'webpack',
  cpu: 2,
  skipLoad: true,
  steps: [{ click: 'input' }],
  twin: { edits: [['main.jsx', 'createFilterOptions()', 'createFilterOptions({ limit: 20 })']] },
  truth: {
    question: 'Why does the customer picker take a second to open?',
    stack: 'react 19, MUI 6, webpack with a vendor chunk, 2x CPU',
    cause: "MUI's Autocomplete renders all 5,000 options when it opens.",
    metric: 'inp',
    evidence: ['Autocomplete|CustomerPicker|CustomerOption'],
    advice: 'virtual|paginat|only what is visible|fewer|limit',
    innocent: ['rum.js'],
    fix: 'Limit or virtualise the options.',
  },
};
