export default {
  builder: 'esbuild',
  cpu: 2,
  steps: [{ click: '#query' }, { wait: 500 }, { type: 'mar' }, { wait: 500 }],
  twin: {
    edits: [
      [
        'VesselSearch.js',
        'matches = () => rankVessels(query())',
        'matches = createMemo(() => rankVessels(query()))',
      ],
    ],
  },
  truth: {
    question: 'Why does the vessel search lag with only 1,200 vessels?',
    stack: 'solid 1.9, match-sorter, esbuild',
    cause:
      'matches is a plain function, not a memo, so each of 30 result rows runs rankVessels and match-sorter again on every key.',
    metric: 'inp',
    evidence: ['rankVessels|\\bmatches\\b', 'match-?sorter'],
    advice: 'memo|cache|once|reus',
    innocent: ['rememberQuery', 'rum\\.js'],
    fix: 'Derive the matches with createMemo.',
  },
};
