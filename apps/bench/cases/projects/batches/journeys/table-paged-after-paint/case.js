const text =
  '<p>The morning boat leaves the north quay at seven and calls at each of the outer islands when the tide allows. Foot passengers board first, and bicycles travel free on the open deck.</p>';

const cards = (count) =>
  `<div class="cards">${Array.from({ length: count }, (_, id) => `<div class="card"><img src="/thumbs/${id}.jpg" width="225" height="150" alt=""></div>`).join('')}</div>`;

const rows = Array.from(
  { length: 16 },
  (_, day) => `<tr><td>${day + 1} March</td><td>${day + 4}:20</td></tr>`,
).join('');

export default {
  builder: 'static',
  wait: 1200,
  page: {
    head: '<script defer src="/npm/jquery/dist/jquery.min.js"></script><script defer src="/npm/datatables.net/js/dataTables.min.js"></script><script defer src="/js/tides.js"></script>',
    main: `<h1>Tide table</h1><div id='tide-box'><table id='tides'><thead><tr><th>Day</th><th>High water</th></tr></thead><tbody>${rows}</tbody></table></div>${cards(8)}${text.repeat(4)}`,
  },
  routes: { '/npm/datatables.net/*': { delay: 900 }, '/thumbs/*': { photo: [300, 200, 40], delay: 300 } },
  twin: { edits: [['index.html', "id='tide-box'", "id='tide-box' style='height:260px;overflow:auto'"]] },
  truth: {
    question: 'Why does everything under the tide table jump up?',
    stack: 'jquery 3, datatables 2',
    cause:
      'The server sends 16 rows, and DataTables, which arrives after the first paint, cuts them to a page of four.',
    metric: 'cls',
    evidence: ['dataTables|tides\\.js|pageTideTable'],
    advice:
      'reserv|min-height|placeholder|space|room|skeleton|height|first (render|paint)|before.{0,20}paint|server',
    innocent: ['thumbs/', 'site\\.css', 'rum\\.js'],
    fix: 'Give the table a box of its final height.',
  },
};
