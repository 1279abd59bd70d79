import { type EventId, type Micros, micros, type Thread } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { startingIn } from '../insights/evidence/events.js';
import { BLAME } from '../policy.js';
import { type Caller, callerInTask, callerOf, type Preference, stackOf } from './callers.js';
import { taskAround } from './tasks.js';

/** How far back the events are searched. */
const LOOK_BACK = 5_000_000;
const MOST_INVALIDATIONS = 30;

export const invalidations = ({ trace }: Analysis) =>
  trace.events.named('ScheduleStyleRecalculation', 'InvalidateLayout');
export const paints = ({ trace }: Analysis) => trace.events.named('PrePaint', 'UpdateLayerTree');

/** The events that dirtied style or layout for the frame that was under way at `time`. */
export function invalidationsBefore(analysis: Analysis, thread: Thread, time: Micros): EventId[] {
  const { trace } = analysis;
  const { events } = trace;
  const before = (all: readonly EventId[], start: number) =>
    startingIn(trace, all, { start: micros(start), end: time }).filter(
      (event) => events.thread(event) === thread,
    );
  const dirtied = before(analysis.memo(invalidations), time - LOOK_BACK);
  const last = dirtied.at(-1);
  if (last === undefined) return [];
  const previousPaint = before(analysis.memo(paints), events.start[last] - LOOK_BACK).findLast(
    (paint) => events.start[paint] < events.start[last],
  );
  const since = previousPaint === undefined ? -Infinity : events.start[previousPaint];
  return dirtied.filter((event) => events.start[event] > since).slice(-MOST_INVALIDATIONS);
}

/** A change can explain what followed it this soon. The time that either one's task took does not count. */
const isRecent = (thread: Thread, change: Micros, time: Micros): boolean =>
  taskAround(thread, time).start - taskAround(thread, change).end <= BLAME.recently;

/** When a script last changed the page for the frame that was under way at `time`, even if it was a library's. */
export function scriptedChangeBefore(analysis: Analysis, thread: Thread, time: Micros): Micros | undefined {
  const { events } = analysis.trace;
  const change = invalidationsBefore(analysis, thread, time).findLast(
    (event) => stackOf(analysis, event).length > 0,
  );
  return change !== undefined && isRecent(thread, events.start[change], time)
    ? events.start[change]
    : undefined;
}

/** The code whose change to the page led to the style or layout work at `time`. */
export function invalidatorBefore(
  analysis: Analysis,
  thread: Thread,
  time: Micros,
  prefer?: Preference,
): (Caller & { readonly time: Micros }) | undefined {
  const { events } = analysis.trace;
  const dirtied = invalidationsBefore(analysis, thread, time).reverse();
  const finders = [
    (event: EventId) => callerOf(analysis, event),
    (event: EventId) => callerInTask(analysis, thread, events.start[event], prefer),
  ];
  for (const find of finders) {
    for (const event of dirtied) {
      const caller = find(event);
      if (caller) return { ...caller, time: events.start[event] };
    }
  }
  return undefined;
}
