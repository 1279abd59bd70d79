export default {
  builder: 'static',
  mobile: true,
  http1: true,
  wait: 2200,
  page: {
    head: `<style>#get-app { display: none; height: 300px; background: #fd8; }</style>`,
    main: `<aside id="get-app">Tickets are cheaper in our app</aside><p>Next sailing: <b id="next">--:--</b></p><div class="cards">${`<div class="card">Ferries leave the north quay every half hour from April to October, and hourly in winter. Bicycles and dogs travel free, and tickets are valid on any sailing that day.</div>`.repeat(12)}</div>`,
    end: `<script src="/npm/jquery/dist/jquery.min.js"></script><script src="/js/departures.js"></script><script src="/js/app-banner.js"></script>`,
  },
  routes: { '/api/next-sailing': { delay: 1100, json: { time: '14:30' } } },
  twin: {
    edits: [['index.html', 'height: 300px;', 'position: fixed; top: 0; left: 0; right: 0; height: 300px;']],
  },
  truth: {
    question: 'Why is CLS poor on phones when all images have sizes?',
    stack: 'jquery 3, HTTP/1.1',
    cause:
      'On a timer, showAppBanner opens a banner with slideDown, which animates its height and pushes the page down on each frame.',
    metric: 'cls',
    evidence: ['showAppBanner|app-banner\\.js|get-app|slideDown|animat.{0,80}jquery|jquery.{0,80}animat'],
    advice: 'transform|fixed|overlay|absolute|reserve|out of (the )?flow|space',
    innocent: ['next-sailing', 'departures\\.js', 'rum\\.js'],
    fix: 'Lay the banner over the page, or reserve its space.',
  },
};
