export default {
  builder: 'static',
  url: 'https://www.trattoria-molo.test/',
  page: {
    head: '<style>#content { display: none }</style>',
    main: '<p id="preloader">Loading</p><div id="content"><h1>Fresh fish on the quay, every evening from six</h1><div class="panel">Book a table</div></div>',
    end: '<img src="https://px.adlantic.test/pixel.svg" width="1" height="1" alt=""><script src="/npm/jquery/dist/jquery.min.js"></script><script src="/custom.js"></script>',
  },
  routes: { '/pixel.svg': { delay: 3000, body: '<svg xmlns="http://www.w3.org/2000/svg"/>' } },
  twin: { edits: [['custom.js', "$(window).on('load', hidePreloader);", '$(hidePreloader);']] },
  truth: {
    question: 'Why does our restaurant site show its loading screen for so long?',
    stack: 'a jquery 3 theme',
    cause: 'hidePreloader shows the content on the load event, which waits 3 s for a tracking pixel.',
    metric: 'lcp',
    evidence: ['hidePreloader|custom.js', '\\bload\\b', 'pixel.svg|adlantic'],
    advice: 'hid|visible|show|DOMContentLoaded',
    innocent: ['rum.js', 'site.css'],
    fix: 'Show the content without waiting for the load event.',
  },
};
