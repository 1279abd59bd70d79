import {
  type CallSite,
  type EventId,
  type Frame,
  frameOf,
  type Micros,
  NONE,
  rootOf,
  type SliceId,
  type SliceRef,
  sliceAt,
  sliceRange,
  type Thread,
} from '@tracebrief/trace';
import { callSites, firstIndex } from '@tracebrief/trace/internal';
import type { Analysis } from '../analysis.js';
import { cached } from '../cached.js';
import type { CodeLocation } from '../code/model.js';
import { frameRoles, isAuthored, ownerOf, type Role } from './roles.js';
import { frameworkTasks } from './tasks.js';
import { timeByFunction } from './totals.js';

/** The user's or a third party's code that was running when something happened. */
export interface Caller {
  readonly code: CodeLocation;
  /** The function above `code`, which says more when `code` is a shared helper. */
  readonly outer: CodeLocation | undefined;
  readonly ref: SliceRef | undefined;
  /** The package that it was calling into. */
  readonly into?: string;
  /** It was not on the stack: it ran in the same task or update. */
  readonly isInferred?: boolean;
}

type StackTrace = Parameters<typeof callSites>[0];

/** Chrome takes a sample right after an event that a script causes. */
const SAMPLE_LAG = 100;
const MOST_SUSPECTS = 8;

export const stackOf = ({ trace }: Analysis, event: EventId) =>
  callSites(trace.events.args<{ data: { stackTrace: StackTrace } }>(event).data?.stackTrace);

/**
 * The two innermost of some calls that the user wrote. Those of a third party count only where none is the user's:
 * a monitor that wraps `fetch` or `setTimeout` is not who called it.
 */
function authorsAmong<Item>(calls: readonly Item[], roleOf: (call: Item) => Role): Item[] {
  const own = calls.filter((call) => roleOf(call) === 'app');
  return (own.length > 0 ? own : calls.filter((call) => roleOf(call) === 'thirdParty')).slice(0, 2);
}

/** A slice and those around it, innermost first. */
function slicesAround({ slices }: Thread, from: SliceId | undefined): SliceId[] {
  const around: SliceId[] = [];
  for (let slice: SliceId | typeof NONE = from ?? NONE; slice !== NONE; slice = slices.parent[slice])
    around.push(slice);
  return around;
}

/** The authored slices around a slice, innermost first. An event that only calls the next one is left out. */
function authoredAround(analysis: Analysis, thread: Thread, from: SliceId | undefined): SliceId[] {
  const { frame, frames } = thread.slices;
  const roleOf = frameRoles(analysis, thread);
  return authorsAmong(slicesAround(thread, from), (slice) => roleOf(frame[slice])).filter(
    (slice, index) => index === 0 || frames[frame[slice]].kind === 'function',
  );
}

function callerFrom(
  analysis: Analysis,
  authors: readonly (Frame | CallSite)[],
  stack: readonly (Frame | CallSite)[],
  ref: SliceRef | undefined,
): Caller | undefined {
  const [inner, ...above] = authors.map((site) => analysis.code.locate(site));
  if (!inner) return undefined;
  const outer = above.find(
    ({ name, owner, line, anonymous }) =>
      name !== inner.name && name !== inner.within && owner === inner.owner && line > 0 && !anonymous,
  );
  const called = stack.slice(0, Math.max(0, stack.indexOf(authors[0])));
  const into = called.map((site) => ownerOf(analysis, site).package).findLast(Boolean);
  return { code: inner, outer, ref, into };
}

/** The user's or a third party's function around a slice. */
export function callerAround(analysis: Analysis, { thread, slice }: SliceRef): Caller | undefined {
  const frameAt = (row: SliceId) => frameOf({ thread, slice: row });
  const around = authoredAround(analysis, thread, slice);
  const stack = slicesAround(thread, slice).map(frameAt);
  return callerFrom(analysis, around.map(frameAt), stack, { thread, slice: around[0] });
}

/** The user's or a third party's function that was running at a moment, by the samples. */
export function callerAt(analysis: Analysis, thread: Thread, time: Micros): Caller | undefined {
  const { samples, slices } = thread;
  const at = (moment: Micros) => {
    const slice = sliceAt(slices, moment);
    return slice === undefined ? undefined : callerAround(analysis, { thread, slice });
  };
  const next = firstIndex(samples.count, (sample) => samples.time[sample] >= time);
  const isSampled = next < samples.count && samples.time[next] - time <= SAMPLE_LAG;
  return (isSampled ? at(samples.time[next]) : undefined) ?? at(time);
}

/** The code that was running when an event was emitted: by the event's own stack, or else by the samples. */
export function callerOf(analysis: Analysis, event: EventId): Caller | undefined {
  const { events } = analysis.trace;
  const sampled = callerAt(analysis, events.thread(event), events.start[event]);
  const stack = stackOf(analysis, event);
  const stated = authorsAmong(stack, (site) => ownerOf(analysis, site).role);
  if (stated.length === 0) return sampled;
  // A sample that disagrees with the event's own stack was taken after the caller had returned.
  const agrees = sampled?.ref && frameOf(sampled.ref).name === stated[0].name;
  const caller = callerFrom(analysis, stated, stack, agrees ? sampled.ref : undefined);
  return caller && { ...caller, outer: caller.outer ?? (agrees ? sampled.outer : undefined) };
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
export type Preference = 'costliest' | 'newest';

/** The authored slice of a task that most likely asked for what a library did there. */
function likeliestIn(
  analysis: Analysis,
  thread: Thread,
  task: SliceId,
  prefer: Preference,
): SliceId | undefined {
  const { frame, frames } = thread.slices;
  const roleOf = frameRoles(analysis, thread);
  const authored = timeByFunction(analysis, thread, sliceRange(thread.slices, task))
    .filter(({ key }) => isAuthored(roleOf(key)))
    .map(({ longest }) => longest.slice);
  // With no samples, the event that called the script names it.
  const sampled = authored.filter((slice) => frames[frame[slice]].kind === 'function');
  const ran = (sampled.length > 0 ? sampled : authored).slice(0, MOST_SUSPECTS);
  const isNew = (slice: SliceId) => firstRuns(analysis, thread)[frame[slice]] >= task;
  return prefer === 'costliest' ? ran[0] : (ran.find(isNew) ?? ran.sort((a, b) => a - b)[0]);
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
  while (above !== undefined && (codeOf(slice).anonymous || /^use[A-Z]/.test(codeOf(slice).name)))
    [slice, above] = authoredAround(analysis, thread, above);
  const outer = above === undefined ? undefined : codeOf(above);
  return {
    code: codeOf(slice),
    outer: outer?.anonymous ? undefined : outer,
    ref: { thread, slice },
    isInferred: true,
  };
}
