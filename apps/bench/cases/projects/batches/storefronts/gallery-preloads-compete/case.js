const preloads = Array.from(
  { length: 12 },
  (_, n) => `<link rel="preload" as="image" fetchpriority="high" href="/lightbox/room-${n}.jpg">`,
).join('');

export default {
  builder: 'static',
  network: 'slow-4g',
  page: {
    head: `${preloads}<script defer src="/npm/alpinejs/dist/cdn.min.js"></script>`,
    main: `<h1>Harbour view suite</h1><img class="hero" src="/photos/suite.jpg" alt=""><button x-data="{ open: false }" x-on:click="open = true">All photos</button>`,
  },
  routes: { '/photos/suite.jpg': { photo: [1300, 700, 50] }, '/lightbox/*': { photo: [1300, 700, 50] } },
  twin: { edits: [['index.html', preloads, '']] },
  truth: {
    question: 'The hero is only 60 kB. Why does it take so long on mobile networks?',
    stack: 'alpine 3',
    cause: 'Twelve lightbox photos are preloaded with high priority, and share the bandwidth with the hero.',
    metric: 'lcp',
    evidence: ['lightbox|room-\\d', 'bandwidth|compet|contend|contention|shar|preload|same time|alongside'],
    advice:
      '(remove|drop|stop|fewer|not|n.t).{0,40}preload|lazy|later|after|defer|(low|lower).{0,20}priority|priority.{0,5}low',
    innocent: ['alpine|cdn\\.min\\.js', 'rum\\.js'],
    fix: 'Remove the preloads, and load those photos when the lightbox opens.',
  },
};
