import { touches } from '@tracebrief/analysis/internal';
import type { Session } from '@tracebrief/assistant';
import { type SliceRef, sliceKey, sliceRange, type TimeRange } from '@tracebrief/trace';
import type { Span } from '../timeline/rows.js';

export type SlicePlace = ReturnType<typeof placeOf>;

export const spanOf = ({ start, end }: Span): Span => ({ start, end });

/** Where a slice is in the flame chart. */
export const placeOf = (ref: SliceRef) => ({
  key: sliceKey(ref),
  thread: ref.thread.index,
  slice: ref.slice as number,
  depth: ref.thread.slices.depth[ref.slice],
  span: spanOf(sliceRange(ref.thread.slices, ref.slice)),
});

/** The navigations during which something happened. One that only ends as it starts is not among them. */
export const navigationsDuring = ({ analysis }: Session, span: Span): number[] =>
  analysis.trace.page.navigations
    .filter((each) => touches(each, span as TimeRange) && each.end > span.start)
    .map(({ index }) => index);
