import { mainThreads } from '@tracebrief/analysis';
import {
  type EventId,
  frameOf,
  NONE,
  type SliceId,
  type SliceRef,
  sliceKey,
  type Trace,
} from '@tracebrief/trace';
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
function targetOf({ events }: Trace, ref: SliceRef): LabelTarget | undefined {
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

function isRecorderStart({ thread, slice }: SliceRef): boolean {
  const { subtreeEnd, duration } = thread.slices;
  const child = (slice + 1) as SliceId;
  if (child >= subtreeEnd[slice] || duration[child] < duration[slice] / 2) return false;
  return frameOf({ thread, slice: child }).name === 'CpuProfiler::StartProfiling';
}

/** The longest tasks of the main threads, longest first. */
export function costliestTasks({ analysis: { trace } }: Session, count: number): LabelTarget[] {
  const durationOf = ({ thread, slice }: SliceRef) => thread.slices.duration[slice];
  const tasks = mainThreads(trace)
    .flatMap((thread) => Array.from(thread.slices.roots, (slice) => ({ thread, slice })))
    .filter((task) => !isRecorderStart(task))
    .sort((a, b) => durationOf(b) - durationOf(a));
  return tasks
    .slice(0, count)
    .filter((task) => durationOf(task) >= durationOf(tasks[0]) * LEAST_SHARE)
    .flatMap((task) => targetOf(trace, task) ?? []);
}
