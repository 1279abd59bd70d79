import {
  type EventId,
  type Frame,
  type Micros,
  micros,
  rootOf,
  rootsIn,
  type SliceId,
  sliceAt,
  sliceRange,
  type Thread,
  type TimeRange,
} from '@tracebrief/trace';
import { firstIndex } from '@tracebrief/trace/internal';
import type { Analysis } from '../analysis.js';
import { cached } from '../cached.js';
import { startingIn } from '../insights/evidence/events.js';
import { busyTime } from '../trees/tasks.js';
import type { Task } from './model.js';

const RUNS_SCRIPT = /^(FunctionCall|EvaluateScript|RunMicrotasks|v8\.evaluateModule)$/;

const taskOf = (thread: Thread, slice: SliceId): Task => ({
  thread,
  slice,
  ...sliceRange(thread.slices, slice),
});

export function taskAt(thread: Thread, time: Micros): Task | undefined {
  const slice = sliceAt(thread.slices, time);
  return slice === undefined ? undefined : taskOf(thread, rootOf(thread.slices, slice));
}

export const taskOfEvent = ({ trace: { events } }: Analysis, event: EventId): Task | undefined =>
  taskAt(events.thread(event), events.start[event]);

export const tasksIn = (thread: Thread, range: TimeRange): Task[] =>
  rootsIn(thread.slices, range).map((slice) => taskOf(thread, slice));

/** The tasks that started before a time, latest first, until the thread has been idle for `patience` in all. */
export function* tasksBefore(thread: Thread, time: Micros, patience: number): Generator<Task> {
  const { roots, start } = thread.slices;
  let idle = 0;
  let later = time;
  for (let index = firstIndex(roots.length, (at) => start[roots[at]] >= time) - 1; index >= 0; index--) {
    const task = taskOf(thread, roots[index]);
    idle += Math.max(0, later - task.end);
    if (idle > patience) return;
    yield task;
    later = task.start;
  }
}

export const idleTime = (thread: Thread, start: number, end: number): number =>
  end <= start ? 0 : end - start - busyTime(thread, { start: micros(start), end: micros(end) });

export const runsScript = ({ kind, name }: Frame): boolean => kind === 'function' || RUNS_SCRIPT.test(name);

/** What the browser did in a task, down to where a script takes over. */
export function entriesOf({ thread: { slices }, slice }: Task): Frame[] {
  const entries: Frame[] = [];
  for (let row = slice; row < slices.subtreeEnd[slice]; ) {
    const frame = slices.frames[slices.frame[row]];
    entries.push(frame);
    row = runsScript(frame) ? slices.subtreeEnd[row] : ((row + 1) as SliceId);
  }
  return entries;
}

/** The URLs of the scripts whose code ran in a task. */
export function scriptsIn({ thread: { slices }, slice }: Task): Set<string> {
  const urls = new Set<string>();
  let last = '';
  for (let row = slice; row < slices.subtreeEnd[slice]; row++) {
    const frame = slices.frames[slices.frame[row]];
    if (frame.url && frame.url !== last && runsScript(frame)) {
      last = frame.url;
      urls.add(last);
    }
  }
  return urls;
}

const eventLists = () => new Map<Thread, Map<string, EventId[]>>();

/** A thread's events with any of these names that start in a range, in time order. */
export function eventsOn(
  analysis: Analysis,
  thread: Thread,
  range: TimeRange,
  ...names: string[]
): EventId[] {
  const { trace } = analysis;
  const lists = cached(analysis.memo(eventLists), thread, () => new Map<string, EventId[]>());
  const all = cached(lists, names.join(), () =>
    trace.events.named(...names).filter((event) => trace.events.thread(event) === thread),
  );
  return startingIn(trace, all, range);
}

export const eventsIn = (analysis: Analysis, task: Task, ...names: string[]): EventId[] =>
  eventsOn(analysis, task.thread, { start: task.start, end: micros(task.end - 1) }, ...names);

/** The events by which the main thread starts to paint a frame. */
export const framesOn = (analysis: Analysis, thread: Thread, range: TimeRange): EventId[] =>
  eventsOn(analysis, thread, range, 'PrePaint', 'UpdateLayerTree');

export const invalidationsOn = (analysis: Analysis, thread: Thread, range: TimeRange): EventId[] =>
  eventsOn(analysis, thread, range, 'ScheduleStyleRecalculation', 'InvalidateLayout');

/** When the frame before a moment was painted, or `floor` if there was none since. */
export function previousFrame(analysis: Analysis, thread: Thread, floor: Micros, time: Micros): Micros {
  const frame = framesOn(analysis, thread, { start: floor, end: micros(time - 1) }).at(-1);
  return frame === undefined ? floor : analysis.trace.events.start[frame];
}
