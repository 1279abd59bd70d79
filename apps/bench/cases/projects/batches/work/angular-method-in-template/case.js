export default {
  builder: 'angular',
  route: 'ranking',
  cpu: 4,
  skipLoad: true,
  steps: [{ click: 'input' }, { type: 'tide' }],
  twin: {
    edits: [
      ['route.ts', 'rankOf(seller)', 'ranks[seller.id]'],
      ['route.ts', "comment = '';", "comment = ''; ranks = this.sellers.map((row) => this.rankOf(row));"],
    ],
  },
  truth: {
    question: 'Typing a comment under the ranking lags, though it changes nothing else. Why?',
    stack: 'angular 19 (AOT), lodash-es, 4x CPU',
    cause:
      "The template calls rankOf for each row on every change detection, and it sorts all sellers with lodash's orderBy.",
    metric: 'inp',
    evidence: ['rankOf', 'orderBy|lodash'],
    advice: 'once|cache|memo|pipe|computed',
    innocent: ['rum.js', 'zone\\.js'],
    fix: 'Work the ranks out once.',
  },
};
