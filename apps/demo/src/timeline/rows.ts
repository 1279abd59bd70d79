import { firstIndex } from '@tracebrief/trace/internal';

/** Microseconds from the start of the recording. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/**
 * Bars in rows. Row `r` is the index range [offsets[r], offsets[r + 1]); its bars are in time order and do
 * not overlap, so both `start` and `end` are sorted there.
 */
export interface Rows {
  readonly offsets: Uint32Array;
  readonly start: Float64Array;
  readonly end: Float64Array;
  /** The position of each bar's item in the list that was laid out. */
  readonly id: Uint32Array;
}

export interface Bar extends Span {
  readonly row: number;
  readonly index: number;
  readonly id: number;
}

/** Items in order of their start, as columns. */
interface Items {
  readonly count: number;
  row(id: number): number;
  start(id: number): number;
  end(id: number): number;
}

/** A counting sort by row, which keeps each row in time order. */
export function layoutRows(items: Items): Rows {
  const { count } = items;
  let rowCount = 0;
  for (let id = 0; id < count; id++) rowCount = Math.max(rowCount, items.row(id) + 1);
  const offsets = new Uint32Array(rowCount + 1);
  for (let id = 0; id < count; id++) offsets[items.row(id) + 1]++;
  for (let row = 0; row < rowCount; row++) offsets[row + 1] += offsets[row];

  const rows = {
    offsets,
    start: new Float64Array(count),
    end: new Float64Array(count),
    id: new Uint32Array(count),
  };
  const next = offsets.slice();
  for (let id = 0; id < count; id++) {
    const index = next[items.row(id)]++;
    rows.start[index] = items.start(id);
    rows.end[index] = items.end(id);
    rows.id[index] = id;
  }
  return rows;
}

/**
 * Puts each span, in order of start, in the first row with room. A bar keeps `gap` free after itself.
 * The spans that are `onTop` get the first rows to themselves.
 */
export function packRows(spans: readonly Span[], gap = 0, onTop = (_id: number) => false): Rows {
  const rowOf = new Uint32Array(spans.length);
  let firstRow = 0;
  for (const isTop of [true, false]) {
    const freeFrom: number[] = [];
    for (const [id, { start, end }] of spans.entries()) {
      if (onTop(id) !== isTop) continue;
      const free = freeFrom.findIndex((time) => time <= start);
      const row = free < 0 ? freeFrom.length : free;
      freeFrom[row] = end + gap;
      rowOf[id] = firstRow + row;
    }
    firstRow = freeFrom.length;
  }
  return layoutRows({
    count: spans.length,
    row: (id) => rowOf[id],
    start: (id) => spans[id].start,
    end: (id) => spans[id].end,
  });
}

export const rowCount = ({ offsets }: Rows): number => offsets.length - 1;

/** The first index in [from, to) whose bar ends after a time. It gallops, since that is usually near `from`. */
export function firstEndingAfter({ end }: Rows, from: number, to: number, time: number): number {
  let low = from;
  let high = from;
  for (let step = 1; high < to && end[high] <= time; step *= 2) {
    low = high + 1;
    high += step;
  }
  high = Math.min(high, to);
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (end[middle] > time) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function barAt(rows: Rows, row: number, index: number): Bar | undefined {
  if (!(index >= rows.offsets[row] && index < rows.offsets[row + 1])) return undefined;
  return { row, index, id: rows.id[index], start: rows.start[index], end: rows.end[index] };
}

export function barOf(rows: Rows, id: number): Bar | undefined {
  const index = rows.id.indexOf(id);
  return barAt(
    rows,
    firstIndex(rowCount(rows), (row) => rows.offsets[row + 1] > index),
    index,
  );
}

/** The bar of a row that is at a time, or else the nearest one within `reach`. */
export function barNear(rows: Rows, row: number, time: number, reach = Infinity): Bar | undefined {
  if (row < 0 || row >= rowCount(rows)) return undefined;
  const after = firstEndingAfter(rows, rows.offsets[row], rows.offsets[row + 1], time);
  const distance = ({ start, end }: Bar) => Math.max(0, start - time, time - end);
  return [barAt(rows, row, after), barAt(rows, row, after - 1)]
    .filter((bar) => bar !== undefined)
    .filter((bar) => distance(bar) <= reach)
    .sort((a, b) => distance(a) - distance(b))[0];
}

export type Direction = 'left' | 'right' | 'up' | 'down';

/** Where an arrow key leads. Down prefers the longest bar underneath: in a flame chart, the costliest callee. */
export function neighbour(rows: Rows, bar: Bar, direction: Direction): Bar | undefined {
  const { row, index, start, end } = bar;
  if (direction === 'left') return barAt(rows, row, index - 1);
  if (direction === 'right') return barAt(rows, row, index + 1);
  if (direction === 'up') return barNear(rows, row - 1, (start + end) / 2);

  const first = barNear(rows, row + 1, start);
  if (!first) return undefined;
  const sharedTime = (at: number) => Math.min(end, rows.end[at]) - Math.max(start, rows.start[at]);
  let longest = first.index;
  for (let at = longest; at < rows.offsets[row + 2] && rows.start[at] < end; at++) {
    if (sharedTime(at) > sharedTime(longest)) longest = at;
  }
  return barAt(rows, row + 1, longest);
}
