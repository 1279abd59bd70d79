import { type EventId, type Frame, NONE, type SliceId, type SliceRef, type SliceTable } from '../model.js';
import { firstIndex } from '../search.js';
import type { Trace } from '../trace.js';
import { micros, rangeOf, type TimeRange, type TimeWindow } from '../units.js';

export const frameOf = ({ thread: { slices }, slice }: SliceRef): Frame => slices.frames[slices.frame[slice]];

export const sliceRange = ({ start, duration }: SliceTable, slice: SliceId): TimeRange => ({
  start: start[slice],
  end: micros(start[slice] + duration[slice]),
});

export function childrenOf({ subtreeEnd }: SliceTable, slice: SliceId): SliceId[] {
  const children: SliceId[] = [];
  for (let child = (slice + 1) as SliceId; child < subtreeEnd[slice]; child = subtreeEnd[child]) {
    children.push(child);
  }
  return children;
}

/** The top-level slice (on a page's thread, the task) that holds a slice. */
export const rootOf = ({ roots }: SliceTable, slice: SliceId): SliceId =>
  roots[firstIndex(roots.length, (index) => roots[index] > slice) - 1];

/** The top-level slices that overlap a window, in time order. By default, all of them. */
export function rootsIn({ roots, start, duration }: SliceTable, window?: TimeWindow): SliceId[] {
  const range = rangeOf(window);
  const first = firstIndex(roots.length, (at) => start[roots[at]] + duration[roots[at]] > range.start);
  const end = firstIndex(roots.length, (at) => start[roots[at]] >= range.end);
  const found = new Array<SliceId>(Math.max(0, end - first));
  for (let index = first; index < end; index++) found[index - first] = roots[index];
  return found;
}

/** The deepest slice that is running at a time. */
export function sliceAt({ count, start, duration, parent }: SliceTable, time: number): SliceId | undefined {
  let slice = (firstIndex(count, (row) => start[row as SliceId] > time) - 1) as SliceId | typeof NONE;
  while (slice !== NONE && start[slice] + duration[slice] <= time) slice = parent[slice];
  return slice === NONE ? undefined : slice;
}

/** An event's own slice or, for an instant or hidden event, the deepest slice around it. */
export function sliceOfEvent({ events }: Trace, event: EventId): SliceRef | undefined {
  const thread = events.thread(event);
  const { slices } = thread;
  const time = events.start[event];
  let row = firstIndex(slices.count, (at) => slices.start[at as SliceId] >= time) as SliceId;
  for (; row < slices.count && slices.start[row] === time; row++) {
    if (slices.event[row] === event) return { thread, slice: row };
  }
  const slice = sliceAt(slices, time);
  return slice === undefined ? undefined : { thread, slice };
}
