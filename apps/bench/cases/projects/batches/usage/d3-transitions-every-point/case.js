export default {
  builder: 'esbuild',
  cpu: 2,
  skipLoad: true,
  page: { main: '<p id="position">Point at a sounding</p><svg width="1000" height="600"></svg>' },
  steps: [{ sweep: 25 }],
  twin: {
    edits: [
      [
        'main.js',
        "dots.transition(transition()).duration(150).attr('r', (point) => (point === nearest ? 9 : 3));",
        "ring.attr('cx', nearest.x).attr('cy', nearest.y);",
      ],
      [
        'main.js',
        'function highlightNearest',
        "const ring = svg.append('circle').attr('r', 9);\n\nfunction highlightNearest",
      ],
    ],
  },
  truth: {
    question: 'Why does the highlight on the scatter plot move in jerks?',
    stack: 'd3 7, esbuild',
    cause:
      'On each mouse move, highlightNearest starts a d3 transition on all 2,500 circles, although only two change.',
    metric: 'frames',
    evidence: ['highlightNearest|transition', 'd3'],
    advice: 'only .*(chang|nearest|affected)|fewer|canvas|transition|throttl',
    innocent: ['rum\\.js|pulsemetric', 'showPosition'],
    fix: 'Move one marker, or update only the circles that change.',
  },
};
