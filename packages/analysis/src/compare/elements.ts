import { max, median, min } from 'simple-statistics';
import type { Analysis } from '../analysis.js';
import { elementsOfPass } from '../attribution/rendering.js';
import { mainThreads } from '../trees/tasks.js';
import { cliffsDelta } from './amounts.js';
import type { Sides } from './model.js';
import { LEAST_MORE_WORK } from './thresholds.js';

/** A count that differs between the runs of one build by more than this share of its change follows the clock. */
const MOST_SPREAD = 1 / 4;
/** By chance, 5 runs lie this far under 5 others once in sixty times. */
const CLEARLY_UNDER = -0.84;

/** How many elements were styled, plus how many were laid out. A busy machine changes their time, but not this. */
export function renderedElements({ trace }: Analysis): number {
  const { events } = trace;
  const threads = mainThreads(trace);
  return events
    .named('UpdateLayoutTree', 'Layout')
    .filter((event) => threads.includes(events.thread(event)))
    .reduce((count, event) => count + elementsOfPass(trace, event), 0);
}

/**
 * Whether a change in the count of elements may speak for the main thread's time. It may not if the count varies by
 * itself, as an animation's does with the frame rate, or if the times show that the thread's work did not follow it.
 */
export function countSpeaksForTime(counts: Sides<number[]>, times: Sides<number[]>): boolean {
  const change = median(counts.head) - median(counts.base);
  const isSteady = [counts.base, counts.head].every(
    (side) => max(side) - min(side) <= Math.abs(change) * MOST_SPREAD,
  );
  const [fewer, more] = change > 0 ? [times.base, times.head] : [times.head, times.base];
  const expected = fewer.map((time) => time * (1 + LEAST_MORE_WORK));
  return isSteady && cliffsDelta({ base: expected, head: more }) > CLEARLY_UNDER;
}
