export default {
  builder: 'static',
  http1: true,
  bothWays: true,
  page: {
    head: `<script src="/npm/jquery/dist/jquery.min.js"></script><script src="/js/currency.js"></script><script async src="https://w.starvoice.test/reviews.js"></script>`,
    main: `<h1>Oilskin jackets</h1><img class="hero" src="/img/jacket.jpg" alt=""><p class="price">120</p>`,
  },
  routes: {
    '/ajax/exchange-rates': { delay: 2800, json: { EUR: 1.17 } },
    '/img/jacket.jpg': { photo: [1300, 700, 50] },
    '/reviews.js': { delay: 1300, body: 'window.starvoice = { ready: true };' },
  },
  twin: { edits: [['js/currency.js', 'async: false,', '']] },
  truth: {
    question: 'Why is the product page blank for three seconds?',
    stack: 'jquery 3, HTTP/1.1',
    cause:
      'loadRates calls $.ajax with async: false in the head, so the parser stops until /ajax/exchange-rates answers.',
    metric: 'lcp',
    evidence: ['exchange-rates|loadRates|currency\\.js', '\\bsync(hronous(ly)?)?\\b|async: ?false'],
    advice: 'async|fetch\\(|defer|after (the )?(first )?(paint|render)',
    innocent: ['reviews\\.js', 'jacket\\.jpg', 'rum\\.js'],
    fix: 'Make the request asynchronous.',
  },
};
