export default {
  builder: 'static',
  maps: false,
  cpu: 2,
  skipLoad: true,
  page: {
    head: '<script defer src="/npm/jquery/dist/jquery.min.js"></script><script defer src="/npm/jquery-validation/dist/jquery.validate.min.js"></script><script type="module" src="/stocktake.js"></script>',
    main: '<h1>Stocktake</h1><p id="total">0 counted</p><form id="sheet"><button id="save" type="submit">Save</button></form>',
  },
  steps: [{ click: '#count0' }, { wait: 500 }, { type: '125' }, { wait: 500 }],
  twin: {
    edits: [
      ['stocktake.js', 'refreshSaveButton()', 'refreshSaveButton(event)'],
      ['stocktake.js', "$('#sheet').valid()", '$(event.target).valid()'],
    ],
  },
  truth: {
    question: 'Typing a quantity in the stocktake sheet lags. Why?',
    stack: 'jquery 3, jquery-validation, minified, no maps',
    cause:
      'refreshSaveButton calls valid() on the whole form at each key, so jQuery Validation checks all 300 fields.',
    metric: 'inp',
    evidence: ['refreshSaveButton', 'validat'],
    advice: 'only|debounc|blur|submit|changed field|fewer|less often',
    innocent: ['showCounted', 'rum\\.js'],
    fix: 'Validate only the field that changed, and the whole form on submit.',
  },
};
