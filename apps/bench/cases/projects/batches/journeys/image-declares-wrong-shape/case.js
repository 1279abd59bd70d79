const text =
  '<p>The morning boat leaves the north quay at seven and calls at each of the outer islands when the tide allows. Foot passengers board first, and bicycles travel free on the open deck.</p>';

const cards = (count) =>
  `<div class="cards">${Array.from({ length: count }, (_, id) => `<div class="card"><img src="/thumbs/${id}.jpg" width="225" height="150" alt=""></div>`).join('')}</div>`;

export default {
  builder: 'static',
  wait: 1000,
  page: {
    head: '<style>.lead { width: 100%; height: auto; }</style><script defer src="/npm/bootstrap/dist/js/bootstrap.bundle.min.js"></script>',
    main: `<h1>Seal watching</h1><img class='lead' src='/img/seals.jpg' width='1200' height='150' alt=''>${cards(4)}${text.repeat(8)}`,
  },
  routes: {
    '/img/seals.jpg': { photo: [900, 520, 40], delay: 900 },
    '/thumbs/*': { photo: [300, 200, 40], delay: 850 },
  },
  twin: { edits: [['index.html', "width='1200' height='150'", "width='900' height='520'"]] },
  truth: {
    question: 'Every image has a width and a height. Why does the page still shift?',
    stack: 'static, bootstrap 5',
    cause:
      "The template gives seals.jpg a banner's 1200 by 150, so it grows by 500 px when its real shape is known.",
    metric: 'cls',
    evidence: ['seals\\.jpg'],
    advice: 'aspect|width|height|dimension',
    innocent: ['thumbs/', 'bootstrap', 'rum\\.js'],
    fix: "Give the image's real width and height.",
  },
};
