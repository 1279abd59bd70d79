import { markdown } from '../../../common/data.js';

const body = `# Rigging guide\n\n![](/media/mast-diagram.jpg)\n\n${markdown(8)}`;

export default {
  builder: 'esbuild',
  url: 'https://help.sailloft.test/',
  routes: {
    '/api/article': { delay: 80, json: { body } },
    '/media/*': { delay: 1000, photo: [900, 520, 40] },
  },
  twin: {
    edits: [
      [
        'Article.svelte',
        'marked.parse(body)',
        `marked.parse(body).replaceAll('<img', '<img width="900" height="520"')`,
      ],
    ],
  },
  truth: {
    question: 'Why does the text of our help articles jump while I read?',
    stack: 'svelte 5, marked, esbuild',
    cause:
      'Images in Markdown have no dimensions, so mast-diagram.jpg pushes the article down when it arrives.',
    metric: 'cls',
    evidence: ['mast-diagram.jpg'],
    advice: 'width|dimension|aspect-ratio',
    innocent: ['rum.js', '/api/article'],
    fix: 'Give the images a width and a height.',
  },
};
