export default {
  builder: 'static',
  url: 'https://www.fernandfield.test/',
  page: {
    head: `<style>.async-hide { opacity: 0 !important }</style>
<script>document.documentElement.classList.add('async-hide');</script>
<script async src="https://tags.splitwise-lab.test/experiments.js"></script>`,
    main: '<h1>Plants for shady gardens</h1><img class="hero" src="/media/ferns.jpg" fetchpriority="high" alt="">',
  },
  routes: {
    '/media/*': { photo: [1200, 500, 40] },
    '/experiments.js': { delay: 1500 },
    '/assign': { delay: 1500, json: { variant: 'b' } },
  },
  twin: { edits: [['index.html', "document.documentElement.classList.add('async-hide');", '']] },
  truth: {
    question: 'The hero image arrives in 50 ms, but the page is white for three seconds. Why?',
    stack: 'static HTML, an A/B testing tag',
    cause:
      'An anti-flicker snippet keeps the page at opacity 0 until experiments.js has loaded and fetched its assignment.',
    metric: 'lcp',
    evidence: ['experiments.js|splitwise-lab|revealPage'],
    advice: 'hid|visible|show|flicker',
    innocent: ['rum.js', 'site.css'],
    fix: 'Do not hide the page for the experiment.',
  },
};
