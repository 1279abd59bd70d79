export default {
  builder: 'esbuild',
  mobile: true,
  wait: 1500,
  page: {
    head: `<style>fare-tabs { display: block; }</style>`,
    main: `<fare-tabs><section class="panel">Day fares</section><section class="panel" slot="season">Season fares</section></fare-tabs><div class="cards">${`<div class="card">Ferries leave the north quay every half hour from April to October, and hourly in winter. Bicycles and dogs travel free, and tickets are valid on any sailing that day.</div>`.repeat(12)}</div><img src="/img/route-map.jpg" width="300" height="200" alt="">`,
  },
  routes: {
    '/assets/fare-tabs*': { delay: 900 },
    '/img/route-map.jpg': { delay: 850, photo: [300, 200, 40] },
  },
  twin: {
    edits: [['index.html', '</style>', 'fare-tabs:not(:defined) > [slot] { display: none; }</style>']],
  },
  truth: {
    question: 'Why does the fares page jump up on phones?',
    stack: 'lit 3, esbuild',
    cause:
      'Both panels of fare-tabs show until its lazy chunk defines the element. Then one is hidden, and the cards jump up.',
    metric: 'cls',
    evidence: ['fare-?tabs'],
    advice: 'defined|reserve|height|same size|space|server|before (the )?(first )?(paint|render)',
    innocent: ['route-map\\.jpg', 'rum\\.js'],
    fix: 'Style fare-tabs:not(:defined) as it will look.',
  },
};
