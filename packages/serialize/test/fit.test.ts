import { estimateTokens, fitList, fitSections, fitTable, serializeTable } from '@tracebrief/serialize';
import { expect, test } from 'vitest';

const lines = (maxTokens: number) => ({
  maxTokens,
  countTokens: (text: string) => text.trim().split('\n').length,
});
const numbers = (count: number) => ({
  items: Array.from({ length: count }, (_, index) => index),
  row: String,
});

test('a list ends in a row for what it leaves out', () => {
  expect(fitList({ title: 'T', ...numbers(1000) }, lines(4))).toBe('T\n0\n1\n+998 more');
  expect(fitList(numbers(3), lines(3))).toBe('0\n1\n2');
  expect(fitList({ ...numbers(3), maxRows: 1 }, lines(9))).toBe('0\n+2 more');
  expect(fitList({ title: 'T', ...numbers(0) }, lines(9))).toBe('');
});

test('a short section leaves its room to a long one', () => {
  const list = (count: number) => (maxTokens: number) => fitList(numbers(count), lines(maxTokens));
  const text = fitSections(['head', list(100), undefined, list(2)], lines(10));
  expect(text.split('\n')).toEqual(['head', '0', '1', '2', '3', '4', '5', '+94 more', '0', '1']);
});

const files = [
  { path: 'src/components/a.js', kind: 'js', size: 3 },
  { path: 'src/components/b.js', kind: 'js', size: 9 },
  { path: 'x;y\n.css', kind: 'css', size: 1 },
  { path: 'c.js', kind: 'js', size: 7 },
];
const columns = [
  { name: 'path', cell: (file: any) => file.path, isUrl: true },
  { name: 'size', cell: (file: any) => file.size },
  { name: 'note', cell: () => '' },
  { name: 'kind', cell: (file: any) => file.kind },
];

test('a table says once what its rows have in common, and escapes its cells', () => {
  expect(serializeTable(columns, files)).toBe(
    'path;size;kind=js\nsrc/components/a.js;3\n…/b.js;9\nx\\u{3b}y\\n.css;1;css\nc.js;7',
  );
});

test('a table keeps its first items and writes them in another order', () => {
  const table = { columns, items: files, order: (a: any, b: any) => b.size - a.size };
  expect(fitTable(table, lines(4))).toBe('path;size;kind\nsrc/components/b.js;9;js\n…/a.js;3;js\n+2 more');
});

// The counts are those of Gemma 3's tokenizer.
test.each([
  ['The click handler spends most of its time in a loop that reads the layout of every row.', 19],
  ['12;calculatePosition;150.5;20.25;0;13-19\n13;applyStyles;1024;998;1;\n14;measure;7;7;;', 53],
  ['https://cdn.example.com/assets/main-RL3UKXHK.js?v=9f86d081884c7d659a2feaa0c55ad015', 51],
  ['function n(e,t){for(var r=0;r<t.length;r++)e[t[r].key]=t[r].value||null;return e}', 41],
])('the estimate for %j is within 15%%', (text, real) => {
  expect(Math.abs(estimateTokens(text) / real - 1)).toBeLessThan(0.15);
});
