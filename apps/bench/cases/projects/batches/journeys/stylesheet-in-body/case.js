const text =
  '<p>The morning boat leaves the north quay at seven and calls at each of the outer islands when the tide allows. Foot passengers board first, and bicycles travel free on the open deck.</p>';

export default {
  builder: 'static',
  bothWays: true,
  page: {
    head: '<style>@font-face { font-family: Playfair; font-display: swap; src: url(/npm/@fontsource/playfair-display/files/playfair-display-latin-700-normal.woff2); } h1 { font-family: Playfair, serif; }</style><script defer src="/npm/htmx.org/dist/htmx.min.js"></script>',
    main: `<nav>Journal</nav><link rel='stylesheet' href='https://widgets.sharebar.test/skins/buttons.css'><div class='share'>Share</div><h1>A winter on the night ferry, told by the people who keep it running</h1>${text.repeat(6)}`,
  },
  routes: { '/skins/buttons.css': { delay: 2750, body: '.share { color: teal; }' } },
  twin: {
    edits: [
      [
        'index.html',
        "href='https://widgets.sharebar.test/skins/buttons.css'",
        "href='https://widgets.sharebar.test/skins/buttons.css' media='print' onload='this.media=`all`'",
      ],
    ],
  },
  truth: {
    question: 'The header shows at once. Why does the article follow three seconds later?',
    stack: 'static, htmx, web fonts',
    cause:
      "A share widget's stylesheet is linked in the body above the article, and holds the parser until its slow server answers.",
    metric: 'lcp',
    evidence: ['buttons\\.css|sharebar', 'block|parser|held|holds'],
    advice: 'async|media=|non-?blocking|without blocking|defer|move|inline|self-host|after|remove',
    innocent: ['htmx', 'playfair', 'site\\.css', 'rum\\.js'],
    fix: 'Load the widget stylesheet without blocking.',
  },
};
