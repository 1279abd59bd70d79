import { micros, rootOf, type SliceId, sliceRange, type Thread, type TimeRange } from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import { timeInside } from '../../trees/clip.js';

export interface WorkScope {
  readonly thread: Thread;
  /** By default those that overlap `window`. */
  readonly tasks?: readonly SliceId[];
  /** By default all time. */
  readonly window?: TimeRange;
  /** Smaller hotspots are left out, and their names are never looked up. */
  readonly leastTime: number;
}

export type Scope = Required<WorkScope> & { readonly analysis: Analysis };

export function longestOf({ thread, window }: Scope, calls: readonly SliceId[]) {
  const timeOf = (slice: SliceId) => timeInside(thread.slices, slice, window);
  return {
    thread,
    slice: calls.reduce((longest, slice) => (timeOf(slice) > timeOf(longest) ? slice : longest)),
  };
}

/** What every hotspot knows from its slices alone. */
export function extentOf(scope: Scope, calls: readonly SliceId[], time: number) {
  const {
    thread: { slices },
    window,
  } = scope;
  const sorted = new Int32Array(calls).sort() as unknown as ArrayLike<SliceId>;
  const tasks: SliceId[] = [];
  for (let index = 0, taskEnd = 0; index < sorted.length; index++) {
    if (sorted[index] >= taskEnd)
      taskEnd = slices.subtreeEnd[tasks[tasks.push(rootOf(slices, sorted[index])) - 1]];
  }
  return {
    ref: longestOf(scope, calls),
    time: micros(time),
    calls: calls.length,
    tasks,
    start: micros(Math.max(slices.start[sorted[0]], window.start)),
    end: micros(Math.min(sliceRange(slices, sorted[sorted.length - 1]).end, window.end)),
  };
}
