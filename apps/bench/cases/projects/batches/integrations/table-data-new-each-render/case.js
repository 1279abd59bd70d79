export default {
  builder: 'webpack',
  cpu: 2,
  skipLoad: true,
  steps: [{ click: '#memo' }, { wait: 500 }, { type: 'paid' }, { wait: 500 }],
  twin: {
    edits: [
      [
        'InvoiceTable.jsx',
        'data = invoices.filter(isOpen)',
        'data = useMemo(() => invoices.filter(isOpen), [invoices])',
      ],
    ],
  },
  truth: {
    question: 'Typing a memo above the invoice table lags, though it shows 20 rows. Why?',
    stack: 'react 19, tanstack table 8, webpack',
    cause:
      'InvoiceTable passes useReactTable a newly filtered array on each render, so each key builds and sorts the row model of 12,000 invoices again.',
    metric: 'inp',
    evidence: ['InvoiceTable', 'table-core|react-table|tanstack|RowModel'],
    advice: 'memo(is|iz|\\b)|stable|same (array|reference)|cache|move .*state',
    innocent: ['MemoField', 'rum\\.js'],
    fix: 'Wrap the filtered data in useMemo.',
  },
};
