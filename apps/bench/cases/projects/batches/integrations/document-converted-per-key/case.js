export default {
  builder: 'esbuild',
  cpu: 4,
  skipLoad: true,
  page: {
    head: '<link rel="stylesheet" href="/npm/quill/dist/quill.core.css">',
    main: '<h1>Handbook</h1><p id="status">Saved</p><form><input type="hidden" name="body"><div id="editor" style="height:400px"></div></form>',
  },
  steps: [{ click: '.ql-editor h3' }, { wait: 500 }, { type: 'tide' }, { wait: 500 }],
  twin: {
    edits: [
      ['main.js', "quill.on('text-change', syncMarkdown)", "form.addEventListener('submit', syncMarkdown)"],
    ],
  },
  truth: {
    question: 'Why does typing in a long handbook page lag?',
    stack: 'quill 2, turndown, esbuild',
    cause: 'syncMarkdown converts the whole document to Markdown with Turndown on every text-change.',
    metric: 'inp',
    evidence: ['syncMarkdown', 'turndown'],
    advice: 'debounc|submit|on save|idle|defer|worker|after the (next )?paint|pause',
    innocent: ['markUnsaved', 'rum\\.js'],
    fix: 'Convert when the form is submitted, or debounce it.',
  },
};
