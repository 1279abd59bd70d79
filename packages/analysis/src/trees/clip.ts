import type { SliceId, SliceTable, TimeRange } from '@tracebrief/trace';

/** A slice's time inside a window, which is negative or 0 for one outside it. */
export const timeInside = ({ start, duration }: SliceTable, slice: SliceId, window: TimeRange): number =>
  start[slice] >= window.start && start[slice] + duration[slice] <= window.end
    ? duration[slice]
    : Math.min(start[slice] + duration[slice], window.end) - Math.max(start[slice], window.start);
