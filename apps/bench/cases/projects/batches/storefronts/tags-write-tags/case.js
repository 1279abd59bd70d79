/** Like real ad tags, it writes the next script where it is synchronous, and appends it otherwise. */
const hop = (
  src,
) => `if (document.currentScript.async) document.head.append(Object.assign(document.createElement('script'), { src: '${src}' }));
else document.write('<script src="${src}"></script>');`;

export default {
  builder: 'static',
  http1: true,
  network: 'slow-4g',
  page: {
    head: `<script defer src="/npm/jquery/dist/jquery.min.js"></script>`,
    main: `<script src="https://serve.adquay.test/show_ad.js"></script><h1>Lifeboat crew honoured after a night rescue off the point</h1><p>Ferries leave the north quay every half hour from April to October, and hourly in winter. Bicycles and dogs travel free, and tickets are valid on any sailing that day.</p>`,
  },
  routes: {
    '/show_ad.js': { body: hop('https://x.bidreef.test/auction.js') },
    '/auction.js': { body: hop('https://v.seenit.test/verify.js') },
    '/verify.js': { body: hop('https://c.bannerly.test/creative.js') },
    '/creative.js': { delay: 200, body: 'window.bannerly = { ready: true };' },
  },
  twin: { edits: [['index.html', '<script src="https://serve', '<script async src="https://serve']] },
  truth: {
    question: 'The header shows quickly. Why does the story come seconds later?',
    stack: 'static, jquery 3, ad tags, HTTP/1.1',
    cause:
      'A synchronous ad tag above the headline writes another script with document.write, and so on: four scripts in a row block the parser.',
    metric: 'lcp',
    evidence: ['show_ad\\.js|adquay', 'document\\.write|block|chain|parser'],
    advice: 'async|defer|document\\.write|iframe|after|below',
    innocent: ['jquery', 'site\\.css', 'rum\\.js'],
    fix: 'Load the ad tag with async.',
  },
};
