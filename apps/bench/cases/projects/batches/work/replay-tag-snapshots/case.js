import { records } from '../../../common/data.js';

const rows = records(1500).map(({ name, owner, amount }) => `<tr><td>${name}<td>${owner}<td>${amount}`);

export default {
  builder: 'static',
  cpu: 4,
  skipLoad: true,
  steps: [{ click: '#menu' }],
  page: {
    main: `<button id="menu" data-bs-toggle="button">Menu</button><table>${rows.join('')}</table>`,
    end: '<script src="/npm/bootstrap/dist/js/bootstrap.bundle.min.js"></script><script async src="https://static.seeclick.test/recorder.js"></script>',
  },
  twin: {
    edits: [['index.html', '<script async src="https://static.seeclick.test/recorder.js"></script>', '']],
  },
  truth: {
    question: 'Every click got slower and we shipped nothing. Why?',
    stack: 'bootstrap 5, a session replay tag, 4x CPU',
    cause: "The replay vendor's recorder.js takes a snapshot of every element's styles on each click.",
    metric: 'inp',
    evidence: ['seeclick'],
    advice: 'remove|vendor|third|tag|defer|later',
    innocent: ['rum.js', 'pulsemetric', 'bootstrap'],
    fix: 'Remove the tag, or have the vendor sample less.',
  },
};
