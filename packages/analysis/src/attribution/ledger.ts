import {
  type Frame,
  type FrameId,
  NONE,
  rootsIn,
  type SliceId,
  type SliceRef,
  sliceRange,
  type Thread,
  type TimeRange,
} from '@tracebrief/trace';
import { overlapWith } from '../ranges.js';

/**
 * The slices that ran in some spans of one thread, a row each, depth-first as in the thread. Times are cut to the
 * spans, so the `self` column adds up to the time that the thread was busy in them.
 */
export interface Ledger {
  readonly thread: Thread;
  readonly spans: readonly TimeRange[];
  readonly count: number;
  readonly slice: ArrayLike<SliceId>;
  readonly frame: ArrayLike<FrameId>;
  /** The parent's row, or `NONE` for a task. */
  readonly above: ArrayLike<number>;
  readonly self: ArrayLike<number>;
}

/** `spans` are disjoint and in time order. */
export function ledgerOf(thread: Thread, spans: readonly TimeRange[]): Ledger {
  const { slices } = thread;
  const { start, duration, subtreeEnd, depth } = slices;
  const tasks: SliceId[] = [];
  const isCut: boolean[] = [];
  let size = 0;
  for (const span of spans) {
    for (const task of rootsIn(slices, span)) {
      if (task === tasks[tasks.length - 1]) continue;
      tasks.push(task);
      isCut.push(start[task] < span.start || start[task] + duration[task] > span.end);
      size += subtreeEnd[task] - task;
    }
  }

  const [slice, frame, above] = Array.from({ length: 3 }, () => new Int32Array(size));
  const self = new Float64Array(size);
  const inSpans = overlapWith(spans);
  const rowAtDepth: number[] = [];
  let count = 0;
  for (let index = 0; index < tasks.length; index++) {
    for (let id = tasks[index], end = subtreeEnd[id]; id < end; id++) {
      const time = isCut[index] ? inSpans(sliceRange(slices, id)) : duration[id];
      if (time <= 0 && isCut[index]) {
        id = (subtreeEnd[id] - 1) as SliceId;
        continue;
      }
      const parent = depth[id] > 0 ? rowAtDepth[depth[id] - 1] : NONE;
      rowAtDepth[depth[id]] = count;
      slice[count] = id;
      frame[count] = slices.frame[id];
      above[count] = parent;
      self[count++] = time;
      if (parent !== NONE) self[parent] -= time;
    }
  }
  return { thread, spans, count, slice, frame, above, self } as unknown as Ledger;
}

/** Whether a frame answers for its own time, or leaves that to `from`, which answers for its caller's. */
export type TakesOver = (frame: FrameId, from: FrameId) => boolean;

/** For each row, the row that answers for its self time. */
export function holdersOf({ count, frame, above }: Ledger, takesOver: TakesOver): Int32Array {
  const holder = new Int32Array(count);
  for (let row = 0; row < count; row++) {
    const held = above[row] === NONE ? NONE : holder[above[row]];
    holder[row] = held === NONE || takesOver(frame[row], frame[held]) ? row : held;
  }
  return holder;
}

export const frameAt = ({ thread, frame }: Ledger, row: number): Frame => thread.slices.frames[frame[row]];

export const refAt = ({ thread, slice }: Ledger, row: number): SliceRef => ({ thread, slice: slice[row] });

export function timeOfRows({ self }: Ledger, rows: readonly number[]): number {
  let time = 0;
  for (let at = 0; at < rows.length; at++) time += self[rows[at]];
  return time;
}

/** Two lists of rows in order, as one. */
export function mergeRows(a: readonly number[], b: readonly number[]): number[] {
  const rows: number[] = [];
  for (let [i, j] = [0, 0]; i < a.length || j < b.length; )
    rows.push(j === b.length || (i < a.length && a[i] < b[j]) ? a[i++] : b[j++]);
  return rows;
}

/** The time of those of some rows that pass a test. */
export function timeWhere({ self }: Ledger, rows: readonly number[], test: (row: number) => boolean): number {
  let time = 0;
  for (let at = 0; at < rows.length; at++) if (test(rows[at])) time += self[rows[at]];
  return time;
}
