export default {
  builder: 'static',
  steps: [{ click: '#apply' }],
  page: {
    main: '<h1>Basket</h1><button id="apply">Apply voucher</button> <span id="status"></span>',
    end: '<script src="/npm/jquery/dist/jquery.min.js"></script><script src="/basket.js"></script>',
  },
  routes: { '/api/voucher': { delay: 700, json: { message: 'Applied' } } },
  twin: { edits: [['basket.js', 'async: false,', '']] },
  truth: {
    question: 'Why does the page lock up when I apply a voucher?',
    stack: 'jquery 3',
    cause: 'checkVoucher calls $.ajax with async: false, so the click waits 700 ms for the server.',
    metric: 'inp',
    evidence: ['checkVoucher|basket.js', 'synchronous|/api/voucher'],
    advice: 'async|fetch',
    innocent: ['rum.js'],
    fix: 'Make the request asynchronous.',
  },
};
