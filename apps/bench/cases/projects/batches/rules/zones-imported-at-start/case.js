export default {
  builder: 'webpack',
  cpu: 6,
  page: { main: '<h1>Sailings</h1><button id="zones" type="button">Other time zones</button>' },
  twin: {
    edits: [
      ['main.js', "import moment from 'moment-timezone';", ''],
      [
        'main.js',
        'function listZones() {',
        "async function listZones() { const { default: moment } = await import('moment-timezone');",
      ],
    ],
  },
  truth: {
    question: 'The page is only a heading and a button. Why is it busy at start-up?',
    stack: 'moment-timezone, webpack with a vendor chunk, 6x CPU',
    cause: 'main.js imports moment-timezone and all its zones at start-up, though only a click needs them.',
    metric: 'tbt',
    evidence: ['moment-timezone'],
    advice: 'lazy|lazily|when it is (needed|used)|on demand|first use|import\\(',
    innocent: ['rum.js', 'webpack'],
    fix: 'Import it on the click.',
  },
};
