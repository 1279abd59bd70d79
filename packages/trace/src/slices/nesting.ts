import { floatList, intList } from '../columns.js';
import type { EventStore } from '../events/store.js';
import { compareText } from '../page/core.js';
import { isTask } from './event-roles.js';

/** A thread's events in depth-first order. Any two are either nested or apart. */
export interface Spans {
  readonly count: number;
  readonly row: Int32Array;
  readonly start: Float64Array;
  readonly end: Float64Array;
}

/** Overlaps this small, in microseconds, are the producer's rounding. */
const ROUNDING = 2;

/** Outer events first. Between events of the same extent, file order counts only where it has meaning. */
function sortOuterFirst(store: EventStore, rows: number[], endOf: (row: number) => number): void {
  const { start, type, types } = store;
  const rank = (row: number) => (isTask(types[type[row]]) ? 0 : types[type[row]].phase === 'B' ? 1 : 2);
  rows.sort(
    (a, b) =>
      start[a] - start[b] ||
      endOf(b) - endOf(a) ||
      rank(a) - rank(b) ||
      (rank(a) === 1 ? 0 : compareText(types[type[a]].name, types[type[b]].name)) ||
      a - b,
  );
}

/** An event that outlasts the one around it is split: it goes on as a sibling after that one ends. */
export function nestEvents(store: EventStore, rows: number[], endOf: (row: number) => number): Spans {
  sortOuterFirst(store, rows, endOf);
  const spanRows = intList();
  const starts = floatList();
  const ends = floatList();
  const openEnds: number[] = [];
  /** By depth: events that were cut short by the span open there. */
  const cutShort: (number[] | undefined)[] = [];
  // Staggered overlaps could split every event at every other one.
  let splitsLeft = rows.length * 8;

  const open = (row: number, start: number) => {
    const depth = openEnds.length - 1;
    let end = endOf(row);
    if (depth >= 0 && end > openEnds[depth]) {
      if (end - openEnds[depth] > ROUNDING && splitsLeft-- > 0) {
        cutShort[depth] ??= [];
        cutShort[depth].push(row);
        if (openEnds[depth] - start <= ROUNDING) return;
      }
      end = openEnds[depth];
    }
    spanRows.push(row);
    starts.push(start);
    ends.push(end);
    openEnds.push(end);
  };
  const closeUntil = (time: number) => {
    while (openEnds.length > 0 && openEnds[openEnds.length - 1] <= time) {
      const end = openEnds.pop() as number;
      const resumed = cutShort[openEnds.length];
      if (!resumed) continue;
      cutShort[openEnds.length] = undefined;
      for (const row of resumed.sort((a, b) => endOf(b) - endOf(a))) open(row, end);
    }
  };

  for (const row of rows) {
    closeUntil(store.start[row]);
    open(row, store.start[row]);
  }
  closeUntil(Number.POSITIVE_INFINITY);
  return { count: spanRows.length, row: spanRows.toArray(), start: starts.toArray(), end: ends.toArray() };
}
