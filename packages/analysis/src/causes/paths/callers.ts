import {
  callSites,
  type EventId,
  firstIndex,
  type Micros,
  micros,
  NONE,
  rootOf,
  type SliceId,
  sliceAt,
  type Thread,
} from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import { cached } from '../../cached.js';
import { type Blamed, blameTime } from '../../code/blame.js';
import { startingIn } from '../../insights/evidence/events.js';
import type { Caller } from '../model.js';
import { AUTHORED, frameRoles } from '../work/frame-roles.js';
import { frameworkTasks, taskAround } from './tasks.js';

type StackTrace = Parameters<typeof callSites>[0];

/** Chrome takes a sample right after an event that a script causes. */
const SAMPLE_LAG = 100;
const LOOK_BACK = 500_000;
const MOST_INVALIDATIONS = 30;
const MOST_SUSPECTS = 8;

const stackOf = ({ trace }: Analysis, event: EventId) =>
  callSites(trace.events.args<{ data: { stackTrace: StackTrace } }>(event).data?.stackTrace);

/** The authored slices around a slice, innermost first. An event that only calls the next one is left out. */
function authoredAround(analysis: Analysis, thread: Thread, from: SliceId | undefined): SliceId[] {
  const { parent, frame, frames } = thread.slices;
  const roleOf = frameRoles(analysis, thread);
  const found: SliceId[] = [];
  for (
    let slice: SliceId | typeof NONE = from ?? NONE;
    slice !== NONE && found.length < 2;
    slice = parent[slice]
  ) {
    if (roleOf(frame[slice]) === AUTHORED && (found.length === 0 || frames[frame[slice]].kind === 'function'))
      found.push(slice);
  }
  return found;
}

/** The code that was running when an event was emitted: by the event's own stack, or else by the samples. */
export function callerOf(analysis: Analysis, event: EventId): Caller | undefined {
  const {
    trace: { events },
    code,
  } = analysis;
  const thread = events.thread(event);
  const { samples, slices } = thread;
  const time = events.start[event];
  const next = firstIndex(samples.count, (sample) => samples.time[sample] >= time);
  const sampled = next < samples.count && samples.time[next] - time <= SAMPLE_LAG ? samples.time[next] : time;
  let around = authoredAround(analysis, thread, sliceAt(slices, sampled));
  if (around.length === 0) around = authoredAround(analysis, thread, sliceAt(slices, time));

  const stack = stackOf(analysis, event);
  const stated = stack.filter((site) => /own|thirdParty/.test(code.ownerOf(site))).slice(0, 2);
  // A sample that disagrees with the event's own stack was taken after the caller had returned.
  if (
    stated.length > 0 &&
    around.length > 0 &&
    slices.frames[slices.frame[around[0]]].name !== stated[0].name
  )
    around = [];
  const [inner, ...above] = [...stated, ...around.map((slice) => slices.frames[slices.frame[slice]])].map(
    (site) => code.locate(site),
  );
  if (!inner) return undefined;
  const outer = above.find(
    (other) =>
      other.name !== inner.name &&
      other.owner === inner.owner &&
      other.line > 0 &&
      !inner.name.endsWith(` in ${other.name}`) &&
      !other.name.startsWith('('),
  );
  return { code: inner, outer, ref: around.length > 0 ? { thread, slice: around[0] } : undefined };
}

const firstRunsByThread = () => new Map<Thread, Int32Array>();

/** The first slice of each frame. */
const firstRuns = (analysis: Analysis, thread: Thread) =>
  cached(analysis.memo(firstRunsByThread), thread, () => {
    const { frames, frame, count } = thread.slices;
    const first = new Int32Array(frames.length);
    for (let row = (count - 1) as SliceId; row >= 0; row--) first[frame[row]] = row;
    return first;
  });

/**
 * Which of the functions in a task to suspect. Content is moved by a component that has just appeared, or else by
 * the one that the render starts from (`newest`), and not by the costlier ones below it that only ran again.
 */
type Preference = 'costliest' | 'newest';

/** The authored slice of a task that most likely asked for what a library did there. */
function likeliestIn(
  analysis: Analysis,
  thread: Thread,
  task: SliceId,
  prefer: Preference,
): SliceId | undefined {
  const { frame, subtreeEnd } = thread.slices;
  const roleOf = frameRoles(analysis, thread);
  const ran = blameTime(analysis.code, thread, task)
    .filter((each) => roleOf(each.frame) === AUTHORED)
    .slice(0, MOST_SUSPECTS);
  const isNew = ({ frame }: Blamed) => firstRuns(analysis, thread)[frame] >= task;
  const likeliest =
    prefer === 'costliest' ? ran[0] : (ran.find(isNew) ?? ran.sort((a, b) => a.slice - b.slice)[0]);
  if (likeliest) return likeliest.slice;
  // With no samples, the event that called the script names it.
  for (let row = task; row < subtreeEnd[task]; row++) if (roleOf(frame[row]) === AUTHORED) return row;
  return undefined;
}

/** For what a library or the browser did on a script's behalf: the authored code in the same task or update. */
export function callerInTask(
  analysis: Analysis,
  thread: Thread,
  time: Micros,
  prefer: Preference = 'costliest',
): Caller | undefined {
  const { slices } = thread;
  const at = sliceAt(slices, time);
  if (at === undefined) return undefined;
  const task = rootOf(slices, at);
  let slice = likeliestIn(analysis, thread, task, prefer);
  // A render that yields is committed in a later task.
  for (const earlier of frameworkTasks(analysis, thread, task)) {
    slice ??= likeliestIn(analysis, thread, earlier, prefer);
    if (slice !== undefined) break;
  }
  if (slice === undefined) return undefined;
  const codeOf = (row: SliceId) => analysis.code.locate(slices.frames[slices.frame[row]]);
  // A hook or a callback says less than the component that it runs in.
  let [, above] = authoredAround(analysis, thread, slice);
  while (above !== undefined && /^use[A-Z]| in /.test(codeOf(slice).name))
    [slice, above] = authoredAround(analysis, thread, above);
  const outer = above === undefined ? undefined : codeOf(above);
  return {
    code: codeOf(slice),
    outer: outer?.name.startsWith('(') ? undefined : outer,
    ref: { thread, slice },
  };
}

const invalidations = ({ trace }: Analysis) =>
  trace.events.named('ScheduleStyleRecalculation', 'InvalidateLayout');
const paints = ({ trace }: Analysis) => trace.events.named('PrePaint', 'UpdateLayerTree');

/** The events that dirtied style or layout for the frame that was under way at `time`. */
export function invalidationsBefore(analysis: Analysis, thread: Thread, time: Micros): EventId[] {
  const { trace } = analysis;
  const { events } = trace;
  const before = (all: readonly EventId[], start: number) =>
    startingIn(trace, all, { start: micros(start), end: time }).filter(
      (event) => events.thread(event) === thread,
    );
  const dirtied = before(analysis.memo(invalidations), time - LOOK_BACK * 10);
  const last = dirtied.at(-1);
  if (last === undefined) return [];
  const previousPaint = before(analysis.memo(paints), events.start[last] - LOOK_BACK * 10).findLast(
    (paint) => events.start[paint] < events.start[last],
  );
  const since = previousPaint === undefined ? -Infinity : events.start[previousPaint];
  return dirtied.filter((event) => events.start[event] > since).slice(-MOST_INVALIDATIONS);
}

/** A change can explain what followed it this soon. The time that either one's task took does not count. */
export const isRecent = (thread: Thread, change: Micros, time: Micros): boolean =>
  taskAround(thread, time).start - taskAround(thread, change).end <= LOOK_BACK;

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
