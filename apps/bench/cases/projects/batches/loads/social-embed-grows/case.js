import { words } from '../../../common/data.js';

export default {
  builder: 'static',
  url: 'https://blog.tidetables.test/',
  page: {
    main: `<h1>Storm report</h1><blockquote class="chirp-post"></blockquote>${`<div class="panel">${words(120)}</div>`.repeat(4)}`,
    end: '<script async src="https://platform.chirper.test/widgets.js"></script>',
  },
  routes: {
    '/widgets.js': { delay: 400 },
    '/embed/post': {
      delay: 600,
      body: '<p>What a wave</p><script>parent.postMessage({ height: 460 }, "*")</script>',
    },
  },
  twin: { edits: [['index.html', 'class="chirp-post"', 'class="chirp-post" style="height: 470px"']] },
  truth: {
    question: 'Why does this post jump about a second after it opens?',
    stack: 'static HTML, a social embed',
    cause: "The embed's widgets.js grows its iframe from nothing to 460 px above the text.",
    metric: 'cls',
    evidence: ['chirper|widgets.js|resizeFrame'],
    advice: 'reserve|space|height',
    innocent: ['rum.js', 'site.css'],
    fix: 'Reserve the height of the embed.',
  },
};
