export function buildWorkbook(entries) {
  const book = XLSX.utils.book_new();
  XLSX.utils.book_append_sheet(book, XLSX.utils.json_to_sheet(entries), 'Ledger');
  return XLSX.write(book, { type: 'array', bookType: 'xlsx', compression: true });
}
