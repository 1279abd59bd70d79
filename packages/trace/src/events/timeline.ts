import { pairBeginsAndEnds } from './begin-end.js';
import type { EventStore } from './store.js';

export interface Extent {
  first: number;
  last: number;
}

/** Rounds to a binary fraction of a microsecond, so that sums and differences of times are exact. */
export const exact = (time: number): number => Math.round(time * 1024) / 1024;

/** The first and last time of the events that pass a test, in the file's own clock. */
export function extentOf(store: EventStore, counts: readonly boolean[], skipsZero: boolean): Extent {
  const { count, type, start, duration } = store;
  let first = Number.POSITIVE_INFINITY;
  let last = Number.NEGATIVE_INFINITY;
  for (let row = 0; row < count; row++) {
    const time = start[row];
    if (!counts[type[row]] || (skipsZero && time === 0)) continue;
    if (time < first) first = time;
    const end = duration[row] > 0 ? time + duration[row] : time;
    if (end > last) last = end;
  }
  return { first, last };
}

/**
 * Makes times count from `origin` and gives `B` events their durations.
 * Returns the `E` of each `B`, where it has args.
 */
export function settleTimes(store: EventStore, origin: number): Map<number, number> {
  const { count, type, thread, start, duration } = store;
  const phases = Uint8Array.from(store.types, ({ phase }) =>
    phase === 'X' ? 1 : phase === 'B' || phase === 'E' ? 2 : 0,
  );
  const beginsAndEnds: number[][] = store.threads.map(() => []);
  const lastActive = new Float64Array(store.threads.length);
  for (let row = 0; row < count; row++) {
    const time = start[row] - origin;
    const phase = Number.isNaN(time) ? 0 : phases[type[row]];
    start[row] = exact(time) || 0;
    duration[row] = phase === 1 && duration[row] > 0 ? exact(time + duration[row]) - start[row] : 0;
    if (phase === 2) beginsAndEnds[thread[row]].push(row);
    const end = start[row] + duration[row];
    if (end > lastActive[thread[row]]) lastActive[thread[row]] = end;
  }

  const ends = new Map<number, number>();
  beginsAndEnds.forEach((rows, index) => {
    // What never ended is known to have run only as long as its thread shows life: a worker can be terminated.
    for (const row of pairBeginsAndEnds(store, rows, ends)) {
      duration[row] = lastActive[index] - start[row];
      store.unended.add(row);
    }
  });
  return ends;
}
