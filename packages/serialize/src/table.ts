import { escapeLine, escapeSemicolons } from './escape.js';
import { fitLargest } from './fit.js';
import type { Budget } from './tokens.js';
import { shareFolders } from './urls.js';

export const TABLE_LEGEND =
  'In tables, an empty or missing cell has the value after = in the header, if any, and …/ is the folder of the row above.';

export interface Column<Item> {
  readonly name: string;
  /** Text that many rows share is stated once, in the header. Numbers are always written. */
  cell(item: Item): string | number;
  /** Cells are URLs or paths, and one in the same folder as the cell above leaves the folder out. */
  readonly isUrl?: boolean;
}

export interface Table<Item> {
  readonly columns: readonly Column<Item>[];
  /** The most important first. */
  readonly items: readonly Item[];
  /** The order in which the rows that fit are written. */
  order?(a: Item, b: Item): number;
  /** The last row when items are left out. It should carry their count and their totals. */
  rest?(hidden: readonly Item[]): string;
}

const MIN_REPEATS = 3;

/** The value that is worth stating once in the header. An empty cell can then mean nothing else. */
function commonCell(cells: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  const [cell, count] = [...counts].reduce((most, entry) => (entry[1] > most[1] ? entry : most));
  return !counts.has('') && count >= Math.max(MIN_REPEATS, cells.length / 3) ? cell : undefined;
}

/** A header and a line an item, with cells between semicolons. Columns that are empty throughout are dropped. */
export function serializeTable<Item>(columns: readonly Column<Item>[], items: readonly Item[]): string {
  const written = columns.flatMap(({ name, cell, isUrl }) => {
    const raw = items.map(cell);
    const values = raw.map(String);
    if (!values.some(Boolean)) return [];
    const cells = (isUrl ? shareFolders(values) : values.map(escapeLine)).map(escapeSemicolons);
    const common = isUrl || typeof raw[0] === 'number' ? undefined : commonCell(cells);
    return [[common ? `${name}=${common}` : name, ...cells.map((text) => (text === common ? '' : text))]];
  });
  const lines = (written[0] ?? []).map((_, row) => written.map((column) => column[row]).join(';'));
  return lines.map((line) => line.replace(/;+$/, '') || ';').join('\n');
}

/** As many rows as fit, then one for the rest. */
export function fitTable<Item>(table: Table<Item>, budget: Budget): string {
  const { columns, items, order = () => 0, rest = (hidden) => `+${hidden.length} more` } = table;
  const write = (size: number) =>
    [
      serializeTable(columns, items.slice(0, size).sort(order)),
      size < items.length && rest(items.slice(size)),
    ]
      .filter(Boolean)
      .join('\n');
  return fitLargest(items.length, write, budget);
}
