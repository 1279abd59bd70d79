import type { EventStore } from './store.js';

/** How far down the stack an `E` looks for its name. A bound keeps damaged files linear. */
const SEARCH_DEPTH = 1000;

/**
 * Gives each `B` among one thread's `B` and `E` rows its duration, and records its `E` in `ends`.
 * Events of one timestamp are matched by name, so that their order in the file does not matter.
 * Returns the `B` rows that never end.
 */
export function pairBeginsAndEnds(store: EventStore, rows: number[], ends: Map<number, number>): number[] {
  const { start, duration, type, types } = store;
  const nameOf = (row: number) => types[type[row]].name;
  const open: number[] = [];
  const close = (index: number, end: number) => {
    const [begin] = open.splice(index, 1);
    duration[begin] = start[end] - start[begin];
    if (store.args(end)) ends.set(begin, end);
  };

  rows.sort((a, b) => start[a] - start[b] || a - b);
  const namedEnds = new Map<string, number[]>();
  for (let from = 0, to = 0; from < rows.length; from = to) {
    for (; to < rows.length && start[rows[to]] === start[rows[from]]; to++) {
      const { name, phase } = types[type[rows[to]]];
      if (phase !== 'E' || !name) continue;
      if (!namedEnds.get(name)?.push(rows[to])) namedEnds.set(name, [rows[to]]);
    }
    // What was open before this moment ends before anything new begins.
    while (open.length > 0) {
      const end = namedEnds.get(nameOf(open[open.length - 1]))?.pop();
      if (end === undefined) break;
      close(open.length - 1, end);
    }
    for (let index = from; index < to; index++) {
      const { name, phase } = types[type[rows[index]]];
      if (phase === 'B') open.push(rows[index]);
      else if (!name && open.length > 0) close(open.length - 1, rows[index]);
    }
    for (const [name, remaining] of namedEnds) {
      for (const end of remaining) {
        const floor = Math.max(0, open.length - SEARCH_DEPTH);
        let index = open.length - 1;
        while (index >= floor && nameOf(open[index]) !== name) index--;
        if (index >= floor) close(index, end);
        else if (open.length > 0 && start[open[open.length - 1]] < start[end]) close(open.length - 1, end);
      }
    }
    namedEnds.clear();
  }
  return open;
}
