import { type SliceRef, sliceRange } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { type WorkCause, workCausesIn } from '../fixes/work/index.js';

/** Where most of the time of a task, or of any slice, went. */
export const explainTask = (analysis: Analysis, { thread, slice }: SliceRef): WorkCause[] =>
  workCausesIn(analysis, {
    thread,
    spans: [sliceRange(thread.slices, slice)],
    leastTime: thread.slices.duration[slice] / 5,
  });
