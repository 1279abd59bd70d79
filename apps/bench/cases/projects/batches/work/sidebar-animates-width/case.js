import { records } from '../../../common/data.js';

const rows = records(700).map(({ name, note, amount }) => `<tr><td>${name}<td>${note}<td>${amount}`);

export default {
  builder: 'static',
  cpu: 4,
  skipLoad: true,
  steps: [{ sweep: 2 }, { wait: 2600 }],
  page: {
    head: `<style>@keyframes openDrawer { to { padding-left: 320px } }
main:hover { animation: openDrawer 2.5s linear forwards; box-sizing: border-box }</style>`,
    main: `<table>${rows.join('')}</table>`,
  },
  twin: { edits: [['index.html', 'padding-left: 320px', 'transform: translateX(100px)']] },
  truth: {
    question: 'No script runs, so why does the drawer open in jerks?',
    stack: 'static HTML, a CSS animation, 4x CPU',
    cause:
      'The animation openDrawer changes padding-left, so a table of 700 rows is laid out on every frame.',
    metric: 'frames',
    evidence: ['openDrawer', 'layout|padding'],
    advice: 'transform',
    innocent: ['rum.js'],
    fix: 'Animate a transform.',
  },
};
