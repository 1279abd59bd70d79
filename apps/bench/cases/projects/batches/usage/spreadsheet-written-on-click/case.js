export default {
  builder: 'webpack',
  cpu: 2,
  skipLoad: true,
  page: {
    head: '<script defer src="https://cdn.packages.test/npm/xlsx/dist/xlsx.mini.min.js"></script>',
    main: '<h1>Ledger</h1><button id="export">Export</button> <span id="status"></span>',
  },
  steps: [
    {
      click: '#export',
    },
    {
      waitFor: '#status a',
    },
  ],
  twin: {
    edits: [
      [
        'main.js',
        'offerFile(buildWorkbook(entries));',
        "const worker = new Worker('/export-worker.js');\nworker.onmessage = ({ data }) => offerFile(data);\nworker.postMessage(entries);",
      ],
    ],
  },
  truth: {
    question: 'Why does the page freeze when I export the ledger?',
    stack: 'sheetjs from a CDN, webpack',
    cause: 'buildWorkbook has SheetJS write and compress 5,000 rows inside the click handler.',
    metric: 'inp',
    evidence: ['buildWorkbook|workbook\\.js', 'xlsx|sheetjs'],
    advice: 'worker|server|yield|after (the )?(next )?paint|defer',
    innocent: ['rum\\.js|pulsemetric', 'auditExport'],
    fix: 'Write the file in a worker.',
  },
};
