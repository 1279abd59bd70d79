import {
  type Micros,
  type Navigation,
  type SliceId,
  sliceRange,
  type Thread,
  type TimeRange,
} from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { type WorkCause, workCausesIn } from '../fixes/work/index.js';
import { SYMPTOM } from '../policy.js';
import { mainThreads } from '../trees/tasks.js';

/** Harm that work does without delaying a paint or an interaction. */
export type WorkSymptom =
  /** `blocking` is the time beyond 50 ms in those tasks. */
  | { readonly type: 'longTasks'; readonly tasks: number; readonly blocking: Micros }
  /** `share` is of the time from its first task to its last. */
  | { readonly type: 'smallTasks'; readonly tasks: number; readonly share: number }
  | { readonly type: 'droppedFrames'; readonly frames: number }
  | { readonly type: 'worker'; readonly navigation: Navigation | undefined }
  /** `share` is of the time that the thread was busy. */
  | { readonly type: 'profile'; readonly share: number };

export interface WorkSuspect {
  readonly cause: WorkCause;
  readonly effect: WorkSymptom & {
    /** The cause's part of the symptom. */
    readonly time: Micros;
    /** `time`, weighed by how much this symptom hurts. It ranks findings and is not a measurement. */
    readonly cost: number;
    readonly isProblem: boolean;
  };
  readonly window: TimeRange;
}

export const suspectOf = (
  cause: WorkCause,
  effect: WorkSymptom & { cost: number; isProblem: boolean },
): WorkSuspect => ({
  cause,
  effect: { ...effect, time: cause.time },
  window: { start: cause.start, end: cause.end },
});

export const pageThreads = ({ trace }: Analysis): Thread[] =>
  trace.kind === 'page' ? mainThreads(trace) : [];

export const timeOfTasks = ({ slices }: Thread, tasks: readonly SliceId[]): number =>
  tasks.reduce((time, task) => time + slices.duration[task], 0);

export function tasksWhere(
  { slices: { roots, duration } }: Thread,
  test: (duration: number) => boolean,
): SliceId[] {
  const tasks: SliceId[] = [];
  for (let index = 0; index < roots.length; index++)
    if (test(duration[roots[index]])) tasks.push(roots[index]);
  return tasks;
}

/** Of tasks in time order, those in the stretch that they keep busiest. A steady load is told by any part of it. */
export function busiestStretch(
  { slices: { start, duration } }: Thread,
  tasks: readonly SliceId[],
): SliceId[] {
  let best = { from: 0, to: 0, time: 0 };
  for (let from = 0, to = 0, time = 0; to < tasks.length; to++) {
    time += duration[tasks[to]];
    while (start[tasks[to]] - start[tasks[from]] > SYMPTOM.longestStretch) time -= duration[tasks[from++]];
    if (time > best.time) best = { from, to: to + 1, time };
  }
  return tasks.slice(best.from, best.to);
}

export const causesInTasks = (
  analysis: Analysis,
  thread: Thread,
  tasks: readonly SliceId[],
  leastTime: number,
) =>
  workCausesIn(analysis, { thread, spans: tasks.map((task) => sliceRange(thread.slices, task)), leastTime });
