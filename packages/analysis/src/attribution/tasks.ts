import {
  type Micros,
  rootOf,
  type SliceId,
  sliceAt,
  sliceRange,
  type Thread,
  type TimeRange,
} from '@tracebrief/trace';
import { firstIndex } from '@tracebrief/trace/internal';
import type { Analysis } from '../analysis.js';
import { BLAME } from '../policy.js';
import { frameRoles } from './roles.js';

/** A render that yields takes a task for every few milliseconds. */
const MOST_TASKS = 2000;

/** The task calls a UI framework with no timer or DOM event around the call, as a message on its own channel does. */
function isFrameworkTask(analysis: Analysis, thread: Thread, task: SliceId): boolean {
  const { frames, frame, subtreeEnd } = thread.slices;
  for (let row = (task + 1) as SliceId; row < subtreeEnd[task]; row = subtreeEnd[row]) {
    if (frames[frame[row]].name === 'FunctionCall')
      return frameRoles(analysis, thread)(frame[row]) === 'framework';
  }
  return false;
}

/** The last script that ran before a task, if the thread was hardly idle in between. */
export function scriptBefore({ slices }: Thread, task: SliceId): SliceId | undefined {
  const { roots, frames, frame, subtreeEnd, start } = slices;
  let idle = 0;
  for (let index = firstIndex(roots.length, (at) => roots[at] >= task) - 1; index >= 0; index--) {
    idle += start[roots[index + 1]] - sliceRange(slices, roots[index]).end;
    if (idle > BLAME.promptly) break;
    for (let row = (subtreeEnd[roots[index]] - 1) as SliceId; row >= roots[index]; row--) {
      if (frames[frame[row]].kind === 'function' || frames[frame[row]].name === 'FunctionCall') return row;
    }
  }
  return undefined;
}

/** The tasks in a row of a framework's scheduler that end with `task`, latest first. */
export function* frameworkTasks(analysis: Analysis, thread: Thread, task: SliceId): Generator<SliceId> {
  for (let count = 0, at = task; count < MOST_TASKS && isFrameworkTask(analysis, thread, at); count++) {
    yield at;
    const script = scriptBefore(thread, at);
    if (script === undefined) return;
    at = rootOf(thread.slices, script);
  }
}

/** The span of the task that ran at a moment, or just that moment. */
export function taskAround({ slices }: Thread, time: Micros): TimeRange {
  const slice = sliceAt(slices, time);
  return slice === undefined ? { start: time, end: time } : sliceRange(slices, rootOf(slices, slice));
}
