export default {
  builder: 'static',
  bothWays: true,
  page: {
    head: `<link rel="stylesheet" href="/css/layout.css" media="print" onload="this.media = 'all'"><link rel="stylesheet" href="/npm/bootstrap/dist/css/bootstrap-utilities.min.css">`,
    main: `<nav>${'<p>Sailings and fares</p>'.repeat(9)}</nav><article><img class="hero" src="/img/quay.jpg" alt=""><div class="cards">${`<div class="card">Ferries leave the north quay every half hour from April to October, and hourly in winter. Bicycles and dogs travel free, and tickets are valid on any sailing that day.</div>`.repeat(12)}</div></article>`,
  },
  routes: { '/css/layout.css': { delay: 1000 }, '/img/quay.jpg': { photo: [1600, 900, 75] } },
  twin: { edits: [['index.html', `media="print" onload="this.media = 'all'"`, '']] },
  truth: {
    question: 'Why does the whole page jump a second after it shows?',
    stack: 'static, bootstrap 5, an asynchronous stylesheet',
    cause:
      'layout.css, which puts the navigation beside the article, is loaded with the media="print" trick and applies after the first paint.',
    metric: 'cls',
    evidence: ['layout\\.css'],
    advice: 'block|inline|critical|before (the )?(first )?(paint|render)|media|in the head',
    innocent: ['quay\\.jpg', 'bootstrap', 'rum\\.js'],
    fix: 'Load layout.css as an ordinary stylesheet, or inline its rules.',
  },
};
