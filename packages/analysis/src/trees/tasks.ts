import {
  LONG_TASK,
  type Micros,
  micros,
  rootsIn,
  type SliceRef,
  type Thread,
  type TimeRange,
  type Trace,
} from '@tracebrief/trace';
import { timeInside } from './clip.js';

/** The tasks over 50 ms that touch a window, in time order. */
export const longTasks = (thread: Thread, window: TimeRange): SliceRef[] =>
  rootsIn(thread.slices, window)
    .filter((slice) => thread.slices.duration[slice] > LONG_TASK)
    .map((slice) => ({ thread, slice }));

export const busyTime = ({ slices }: Thread, window: TimeRange): Micros =>
  micros(rootsIn(slices, window).reduce((total, slice) => total + timeInside(slices, slice, window), 0));

/** The threads that ran the tab's pages or the profiled program. A generic trace marks none, so there all count. */
export function mainThreads({ kind, page, threads }: Trace): Thread[] {
  if (kind === 'generic') return [...threads];
  const shown = new Set(page.navigations.flatMap(({ mainThread }) => mainThread ?? []));
  return shown.size > 0 ? [...shown] : threads.filter(({ role }) => role === 'main');
}
