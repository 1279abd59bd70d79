export default {
  builder: 'static',
  maps: false,
  cpu: 2,
  wait: 1500,
  page: {
    head: '<link rel="stylesheet" href="/npm/flatpickr/dist/flatpickr.min.css"><script defer src="/npm/jquery/dist/jquery.min.js"></script><script defer src="/npm/flatpickr/dist/flatpickr.min.js"></script><script type="module" src="/bookings.js"></script>',
    main: '<h1>Bookings</h1><p id="total">Loading</p><table></table>',
  },
  routes: {
    '/api/bookings': {
      delay: 300,
      json: {},
    },
  },
  twin: {
    edits: [
      [
        'bookings.js',
        "$('.date').flatpickr({ enableTime: true });",
        "$('table').on('focus', '.date:not(.flatpickr-input)', ({ target }) => flatpickr(target, { enableTime: true }).open());",
      ],
    ],
  },
  truth: {
    question: 'Why is the bookings page unresponsive just after it appears?',
    stack: 'jquery 3, flatpickr, no build',
    cause: 'attachPickers builds a flatpickr calendar for each of 240 inputs at start-up.',
    metric: 'tbt',
    evidence: ['attachPickers', 'flatpickr'],
    advice: 'lazi|lazy|focus|demand|when .*(need|use|open|visible)|shared|single|yield|chunk|split|idle',
    innocent: ['rum\\.js|pulsemetric', 'showTotal', 'drawRows'],
    fix: 'Create a picker when its input gets the focus.',
  },
};
