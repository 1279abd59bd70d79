import {
  micros,
  rootOf,
  rootsIn,
  type SliceId,
  sliceRange,
  type Thread,
  type TimeRange,
} from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import type { CodeLocation } from '../../code/model.js';
import { timeInside } from '../../trees/clip.js';
import type { Call } from '../model.js';
import { callPaths } from './call-paths.js';
import { callAt } from './parts.js';

const MOST_ENTRIES = 2;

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

/** The authored code that was entered in a window, apart from one function: the heaviest few, in the order that they ran. */
export function entriesIn({ analysis, thread }: Scope, window: TimeRange, except: CodeLocation): Call[] {
  return callPaths(analysis, thread, rootsIn(thread.slices, window), window)
    .nodes.filter(({ parent }) => !parent)
    .sort((a, b) => b.total - a.total)
    .slice(0, MOST_ENTRIES + 1)
    .sort((a, b) => a.slices[0] - b.slices[0])
    .map((node) => callAt(analysis, { thread, slice: node.slices[0] }, node.total))
    .filter(
      ({ code }, index, calls) => code.name !== except.name && code.name !== calls[index - 1]?.code.name,
    )
    .slice(0, MOST_ENTRIES);
}
