const rows = Array.from({ length: 900 }, (_, berth) => `<li><b>${berth}</b><span>free</span></li>`).join('');

export default {
  builder: 'esbuild',
  development: true,
  cpu: 4,
  page: { main: `<div id="board"><section><ul>${rows}</ul><time>08:00</time></section></div>` },
  twin: { edits: [['main.jsx', 'new Date().toISOString()', "'08:00'"]] },
  truth: {
    question: 'The berth board is rendered on the server. Why is the page busy for so long after it shows?',
    stack: 'react 19, an esbuild development build, 4x CPU',
    cause: "Updated renders the browser's time, so hydration fails and React builds the whole board again.",
    metric: 'tbt',
    evidence: ['hydrat'],
    advice: 'effect|suppressHydrationWarning',
    conditions: ['development-build'],
    innocent: ['rum.js'],
    fixedStillSlow: true,
    fix: 'Render the time that the server rendered.',
  },
};
