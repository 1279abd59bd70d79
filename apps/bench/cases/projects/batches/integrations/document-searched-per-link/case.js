export default {
  builder: 'node',
  twin: {
    edits: [
      [
        'links.js',
        'export function findBrokenAnchors($) {',
        "export function findBrokenAnchors($) {\nconst ids = new Set($('[id]').toArray().map((node) => '#' + node.attribs.id));",
      ],
      ['links.js', '!anchorExists($, href)', '!ids.has(href)'],
    ],
  },
  truth: {
    question: 'Why does the link check of one manual take seconds?',
    stack: 'node, cheerio 1, marked',
    cause: 'anchorExists runs a Cheerio selector over the whole document for each of 1,000 links.',
    metric: 'cpu',
    evidence: ['anchorExists|findBrokenAnchors', 'cheerio|css-select|domutils'],
    advice: '\\bset\\b|\\bmap\\b|index|once|cache|look-?up',
    innocent: ['renderManual', 'countWords'],
    fix: 'Collect the ids in a Set once, and look each link up there.',
  },
};
