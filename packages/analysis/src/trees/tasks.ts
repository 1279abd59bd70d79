import {
  fromMs,
  type Micros,
  micros,
  rootsIn,
  type SliceRef,
  type Thread,
  type TimeRange,
} from '@tracebrief/trace';
import { timeInside } from './clip.js';

const LONG_TASK = fromMs(50);

/** The tasks over 50 ms that touch a window, in time order. */
export const longTasks = (thread: Thread, window: TimeRange): SliceRef[] =>
  rootsIn(thread.slices, window)
    .filter((slice) => thread.slices.duration[slice] > LONG_TASK)
    .map((slice) => ({ thread, slice }));

export const busyTime = ({ slices }: Thread, window: TimeRange): Micros =>
  micros(rootsIn(slices, window).reduce((total, slice) => total + timeInside(slices, slice, window), 0));
