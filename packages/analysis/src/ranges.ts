import { lengthOf, type Micros, micros, type TimeRange } from '@tracebrief/trace';
import { firstIndex } from '@tracebrief/trace/internal';

// Spans are ranges in time order that do not overlap.

export const totalOf = (spans: readonly TimeRange[]): Micros =>
  micros(spans.reduce((total, span) => total + lengthOf(span), 0));

/** How much of any range the spans cover. */
export function overlapWith(spans: readonly TimeRange[]): (range: TimeRange) => number {
  const before = [0];
  for (const span of spans) before.push(before[before.length - 1] + lengthOf(span));
  const upTo = (time: number) => {
    const index = firstIndex(spans.length, (at) => spans[at].end > time);
    return before[index] + (index < spans.length ? Math.max(0, time - spans[index].start) : 0);
  };
  return ({ start, end }) => upTo(end) - upTo(start);
}

/** What is left of spans without the time in others. */
export function subtract(spans: readonly TimeRange[], taken: readonly TimeRange[]): TimeRange[] {
  return spans.flatMap(({ start, end }) => {
    const left: TimeRange[] = [];
    let from = start;
    for (
      let at = firstIndex(taken.length, (index) => taken[index].end > start);
      taken[at]?.start < end;
      at++
    ) {
      if (taken[at].start > from) left.push({ start: from, end: taken[at].start });
      from = taken[at].end;
    }
    return from < end ? [...left, { start: from, end }] : left;
  });
}
