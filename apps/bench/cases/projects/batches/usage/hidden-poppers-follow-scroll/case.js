export default {
  builder: 'esbuild',
  cpu: 2,
  skipLoad: true,
  page: {
    main: '<h1>Invoices</h1><progress style="position:fixed;top:0"></progress><table></table>',
  },
  steps: [
    {
      scroll: 22,
    },
  ],
  twin: {
    edits: [
      [
        'tooltips.js',
        "createPopper(button, tip, { placement: 'left' });",
        "let popper;\nbutton.addEventListener('focus', () => { popper = createPopper(button, tip, { placement: 'left' }); });\nbutton.addEventListener('blur', () => popper.destroy());",
      ],
    ],
  },
  truth: {
    question: 'Why does the invoice list stutter when I scroll?',
    stack: 'popper 2, esbuild',
    cause:
      'attachTooltip makes a Popper for each of 250 hidden tooltips, and every one measures and places itself on each scroll.',
    metric: 'frames',
    evidence: ['popper'],
    advice:
      'destroy|eventListeners|(only|when|while) .*(open|shown|visible)|lazi|lazy|demand|fewer|IntersectionObserver|single|shared',
    innocent: ['rum\\.js|pulsemetric', 'showProgress'],
    fix: 'Create a Popper when its tooltip opens, and destroy it when it closes.',
  },
};
