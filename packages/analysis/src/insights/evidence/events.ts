import {
  type EventId,
  type Navigation,
  type SliceRef,
  sliceKey,
  sliceRange,
  type TimeRange,
  type Trace,
} from '@tracebrief/trace';
import { firstIndex } from '@tracebrief/trace/internal';
import type { Evidence } from '../model.js';

/** Of events in time order, those that start in a range. */
export function startingIn({ events }: Trace, sorted: readonly EventId[], range: TimeRange): EventId[] {
  const from = firstIndex(sorted.length, (index) => events.start[sorted[index]] >= range.start);
  const to = firstIndex(sorted.length, (index) => events.start[sorted[index]] > range.end);
  return sorted.slice(from, to);
}

/** The events with these names that a navigation's main thread began during it. */
export const mainThreadEvents = (trace: Trace, navigation: Navigation, ...names: string[]): EventId[] =>
  startingIn(trace, trace.events.named(...names), navigation).filter(
    (event) => trace.events.thread(event) === navigation.mainThread,
  );

export const sliceEvidence = (ref: SliceRef): Evidence => ({
  key: sliceKey(ref),
  ...sliceRange(ref.thread.slices, ref.slice),
});
