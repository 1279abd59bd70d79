import { records } from '../../../common/data.js';

const cards = records(250).map(({ name, note }) => `<div class="card"><h3>${name}</h3><p>${note}</p></div>`);

export default {
  builder: 'static',
  maps: false,
  cpu: 4,
  steps: [{ click: '#grid' }],
  page: {
    main: `<button id="grid">Grid view</button><div class="cards" style="align-items: start">${cards.join('')}</div>`,
    end: '<script src="/npm/jquery/dist/jquery.min.js"></script><script src="/shop.js"></script>',
  },
  twin: {
    edits: [
      [
        'shop.js',
        ".on('click', equaliseCards)",
        ".on('click', () => $('.cards').css('align-items', 'stretch'))",
      ],
    ],
  },
  truth: {
    question: 'Why is switching to the grid view slow?',
    stack: 'jquery 3, no source maps, 4x CPU',
    cause:
      "equaliseCards reads and sets each card's height through jQuery, which forces a layout for each of 250 cards.",
    metric: 'inp',
    evidence: ['shop.js', 'layout|reflow'],
    advice: 'read|batch|CSS',
    innocent: ['rum.js'],
    fix: 'Let CSS stretch the cards, or read all heights before writing any.',
  },
};
