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
import { blameTime } from '../../code/blame.js';
import { startingIn } from '../../insights/evidence/events.js';
import type { Caller } from '../model.js';
import { AUTHORED, frameRoles } from '../work/frame-roles.js';

type StackTrace = Parameters<typeof callSites>[0];

/** Chrome takes a sample right after an event that a script causes. */
const SAMPLE_LAG = 100;
const LOOK_BACK = 500_000;
const MOST_INVALIDATIONS = 30;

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

  const stack = callSites(events.args<{ data: { stackTrace: StackTrace } }>(event).data?.stackTrace);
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

/** For what a library or the browser did on a script's behalf: the authored code that ran most in the same task. */
export function callerInTask(analysis: Analysis, thread: Thread, time: Micros): Caller | undefined {
  const { slices } = thread;
  const at = sliceAt(slices, time);
  if (at === undefined) return undefined;
  const roleOf = frameRoles(analysis, thread);
  const task = rootOf(slices, at);
  let slice = blameTime(analysis.code, thread, task).find(({ frame }) => roleOf(frame) === AUTHORED)?.slice;
  // With no samples, the event that called the script names it.
  for (let row = task; slice === undefined && row < slices.subtreeEnd[task]; row++) {
    if (roleOf(slices.frame[row]) === AUTHORED) slice = row;
  }
  return slice === undefined
    ? undefined
    : {
        code: analysis.code.locate(slices.frames[slices.frame[slice]]),
        outer: undefined,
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

/** The code whose change to the page led to the style or layout work at `time`. */
export function invalidatorBefore(
  analysis: Analysis,
  thread: Thread,
  time: Micros,
): (Caller & { readonly time: Micros }) | undefined {
  const { events } = analysis.trace;
  const dirtied = invalidationsBefore(analysis, thread, time).reverse();
  const finders = [
    (event: EventId) => callerOf(analysis, event),
    (event: EventId) => callerInTask(analysis, thread, events.start[event]),
  ];
  for (const find of finders) {
    for (const event of dirtied) {
      const caller = find(event);
      if (caller) return { ...caller, time: events.start[event] };
    }
  }
  return undefined;
}
