export default {
  builder: 'static',
  maps: false,
  cpu: 2,
  skipLoad: true,
  page: {
    head: '<script defer src="/npm/jquery/dist/jquery.min.js"></script><script type="module" src="/catalogue.js"></script>',
    main: '<h1>Chandlery</h1><button id="details">Show details</button> <span id="state"></span><div class="cards"></div>',
  },
  steps: [
    {
      click: '#details',
    },
    {
      wait: 300,
    },
    {
      click: '#details',
    },
  ],
  twin: {
    edits: [
      [
        'catalogue.js',
        "$('.card').each(function () { $(this).height($(this).find('.body').outerHeight() + 20); });",
        "const heights = $('.card .body').map((_, body) => body.offsetHeight).get();\n$('.card').each((index, card) => { card.style.height = (heights[index] + 20) + 'px'; });",
      ],
    ],
  },
  truth: {
    question: 'Why does "Show details" hang?',
    stack: 'jquery 3, no build',
    cause:
      'fitCards reads outerHeight() and sets height() card by card, which forces a layout for each of 400 cards.',
    metric: 'inp',
    evidence: ['fitCards', 'layout|reflow'],
    advice: 'read.*(before|first|then)|batch|measure.*(before|first|then)|\\bcss\\b',
    innocent: ['rum\\.js|pulsemetric', 'updateLabel'],
    fix: 'Read all the heights first and then write them, or leave the sizes to CSS.',
  },
};
