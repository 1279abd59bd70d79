importScripts('/npm/xlsx/dist/xlsx.mini.min.js');

self.onmessage = ({ data }) => {
  const book = XLSX.utils.book_new();
  XLSX.utils.book_append_sheet(book, XLSX.utils.json_to_sheet(data), 'Ledger');
  postMessage(XLSX.write(book, { type: 'array', bookType: 'xlsx', compression: true }));
};
