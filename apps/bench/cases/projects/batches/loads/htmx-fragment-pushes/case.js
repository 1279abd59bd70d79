import { words } from '../../../common/data.js';

export default {
  builder: 'static',
  url: 'https://admin.berthbook.test/',
  page: {
    head: '<script defer src="/npm/htmx.org/dist/htmx.min.js"></script>',
    main: `<section hx-get="/partials/occupancy" hx-trigger="load"></section>${`<div class="panel">${words(100)}</div>`.repeat(4)}`,
  },
  routes: {
    '/partials/occupancy': {
      delay: 900,
      body: '<div style="height: 340px; background: #cde">Berths in use: 212</div>',
    },
  },
  twin: { edits: [['index.html', '<section ', '<section style="min-height: 340px" ']] },
  truth: {
    question: 'People click the wrong thing because the overview moves. What moves it?',
    stack: 'htmx 2, no source maps',
    cause: 'htmx swaps the lazy /partials/occupancy fragment into an empty section at the top.',
    metric: 'cls',
    evidence: ['/partials/occupancy|htmx'],
    advice: 'reserve|space|min-height',
    innocent: ['rum.js', 'site.css'],
    fix: 'Give the section its final height.',
  },
};
