export default {
  builder: 'static',
  maps: false,
  page: {
    main: '<h1>Positions</h1><div id="grid" style="height: 600px"></div>',
    end: '<script defer src="/npm/ag-grid-community/dist/ag-grid-community.min.js"></script><script type="module" src="/positions.js"></script>',
  },
  routes: { '/api/ready': { delay: 400 } },
  twin: { edits: [['positions.js', "'autoHeight'", "'normal'"]] },
  truth: {
    question: 'AG Grid should cope with 2,000 rows. Why does the page freeze?',
    stack: 'AG Grid 33, prebuilt, no source maps',
    cause: 'domLayout: autoHeight turns row virtualisation off, so the grid creates all 2,000 rows.',
    metric: 'tbt',
    evidence: ['ag-grid'],
    advice: 'virtual|paginat|only what is visible|fewer|less',
    innocent: ['rum.js'],
    fix: 'Give the grid a fixed height.',
    fixedStillSlow: true,
  },
};
