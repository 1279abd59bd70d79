import { mainThreads } from '@tracebrief/analysis';
import {
  type EventId,
  micros,
  NONE,
  overlap,
  type SliceId,
  type SliceRef,
  sliceKey,
  sliceRange,
  type Trace,
} from '@tracebrief/trace';
import { PROFILER_START } from '@tracebrief/trace/internal';
import { LookupError, lookUp, quoted } from '../text/index.js';
import type { Session } from '../types.js';

/** Beside the longest task, one this much shorter is not worth a label. */
const LEAST_SHARE = 0.05;

/** What a label describes, and the event that DevTools will show it on. */
export interface LabelTarget {
  readonly key: string;
  readonly ref: SliceRef;
  readonly event: EventId;
}

/** DevTools finds a label's event by its place in the file, which works only for complete events. */
export function targetOf({ events }: Trace, ref: SliceRef): LabelTarget | undefined {
  const { event, parent, subtreeEnd } = ref.thread.slices;
  const isComplete = (slice: SliceId) =>
    event[slice] !== NONE && events.phase(event[slice] as EventId) === 'X';
  const target = (slice: SliceId) => ({ key: sliceKey(ref), ref, event: event[slice] as EventId });
  for (let slice: SliceId | typeof NONE = ref.slice; slice !== NONE; slice = parent[slice]) {
    if (isComplete(slice)) return target(slice);
  }
  for (let slice = ref.slice; slice < subtreeEnd[ref.slice]; slice++)
    if (isComplete(slice)) return target(slice);
  return undefined;
}

/** The target for a task, or for a call: a sampled function has no event, so its label goes on the one around it. */
export function labelTarget(session: Session, key: string): LabelTarget {
  const found = lookUp(session, key);
  const target = found.type === 'slice' ? targetOf(session.analysis.trace, found) : undefined;
  if (target) return target;
  throw new LookupError(`${quoted(session, key)} is not a task or a call that DevTools can show a label on.`);
}

/** Whether a task went mostly to starting the profiler, which is the recording's cost and not the page's. */
function startsProfiler({ events }: Trace, starts: readonly EventId[], { thread, slice }: SliceRef): boolean {
  const task = sliceRange(thread.slices, slice);
  return starts.some((event) => {
    const range = { start: events.start[event], end: micros(events.start[event] + events.duration[event]) };
    return events.thread(event) === thread && overlap(range, task) > (task.end - task.start) / 2;
  });
}

/** The longest tasks of the main threads, longest first. */
export function costliestTasks({ analysis: { trace } }: Session, count: number): LabelTarget[] {
  const durationOf = ({ thread, slice }: SliceRef) => thread.slices.duration[slice];
  const starts = trace.events.named(PROFILER_START);
  const tasks = mainThreads(trace)
    .flatMap((thread) => Array.from(thread.slices.roots, (slice) => ({ thread, slice })))
    .filter((task) => !startsProfiler(trace, starts, task))
    .sort((a, b) => durationOf(b) - durationOf(a));
  return tasks
    .slice(0, count)
    .filter((task) => durationOf(task) >= durationOf(tasks[0]) * LEAST_SHARE)
    .flatMap((task) => targetOf(trace, task) ?? []);
}
