const text =
  '<p>The morning boat leaves the north quay at seven and calls at each of the outer islands when the tide allows. Foot passengers board first, and bicycles travel free on the open deck.</p>';

const cards = (count) =>
  `<div class="cards">${Array.from({ length: count }, (_, id) => `<div class="card"><img src="/thumbs/${id}.jpg" width="225" height="150" alt=""></div>`).join('')}</div>`;

export default {
  builder: 'static',
  wait: 1500,
  page: {
    head: '<script async src="https://ads.bidharbour.test/slots.js"></script>',
    main: `<div id='billboard' style='height:330px;background:#eee'></div><h1>Storm closes the east pier</h1>${cards(4)}${text.repeat(8)}`,
  },
  routes: {
    '/auction': { delay: 800, json: { filled: false } },
    '/thumbs/*': { photo: [300, 200, 40], delay: 400 },
  },
  twin: { edits: [['slots.js', "slot.style.display = 'none';", "slot.style.visibility = 'hidden';"]] },
  truth: {
    question: 'We reserve room for the advert. Why does the story still jump?',
    stack: 'static, ad tag',
    cause:
      'When the auction has no advert, collapseEmptySlot removes the reserved billboard, and the story jumps up.',
    metric: 'cls',
    evidence: ['collapseEmptySlot|slots\\.js|auction|billboard'],
    advice: 'reserv|min-height|placeholder|space|room|skeleton|collaps|keep',
    innocent: ['thumbs/', 'site\\.css', 'rum\\.js'],
    fix: 'Keep the room of an unfilled slot.',
  },
};
