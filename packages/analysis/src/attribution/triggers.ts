import {
  childrenOf,
  type FrameId,
  frameOf,
  NONE,
  rootOf,
  type SliceId,
  type SliceRef,
  sliceAt,
  sliceRange,
  type Thread,
} from '@tracebrief/trace';
import { asText, firstIndex } from '@tracebrief/trace/internal';
import type { Analysis } from '../analysis.js';
import { BLAME } from '../policy.js';
import { type Caller, callerAround, callerInTask } from './callers.js';
import { frameRoles } from './roles.js';
import { type Scheduling, schedulingOf } from './scheduling.js';
import { frameworkTasks, scriptBefore } from './tasks.js';

/** One step of what made some work run. */
export type Trigger =
  | {
      readonly type: 'listener';
      readonly event: string;
      /** It fires many times a second while the user moves, scrolls or resizes. */
      readonly isContinuous: boolean;
      /** Its target, as Chrome names it: `BUTTON id='save'`. */
      readonly element: string | undefined;
      /** The user's function that it called, where only one was seen. */
      readonly handler: Caller | undefined;
    }
  | { readonly type: 'scheduled'; readonly scheduling: Scheduling }
  /** The code that ran just before a framework's own task, and so is taken to have asked for it. */
  | { readonly type: 'update'; readonly by: Caller };

const CONTINUOUS = /(?:move|over|scroll|wheel|resize|drag)$/;
const POINTER = /click|^(?:pointer|mouse|touch)/;
const INPUT = /click|^(?:pointer|mouse|touch|key|input|change|submit|scroll|wheel)/;
const MOST_STEPS = 3;
/** How many other dispatches of a continuous event are searched for a handler too quick to be sampled each time. */
const MOST_DISPATCHES = 100;

function dispatchAround({ thread, slice }: SliceRef): SliceId | undefined {
  for (let row: SliceId | typeof NONE = slice; row !== NONE; row = thread.slices.parent[row]) {
    const { kind, name, detail } = frameOf({ thread, slice: row });
    if (kind === 'event' && name === 'EventDispatch' && detail) return row;
  }
  return undefined;
}

/** The listener that a slice ran in or, for a microtask, the one just before it: each is followed by its own. */
function listenerFor({ thread, slice }: SliceRef, dispatch: SliceId): SliceId | undefined {
  const isCall = (child: SliceId) => frameOf({ thread, slice: child }).name !== 'RunMicrotasks';
  return childrenOf(thread.slices, dispatch).findLast((child) => child <= slice && isCall(child));
}

/** The first of the user's functions in each of some calls. A framework that updates at once does so after it. */
function entriesIn(analysis: Analysis, thread: Thread, listeners: readonly SliceId[]): Map<FrameId, SliceId> {
  const { frame, subtreeEnd } = thread.slices;
  const roleOf = frameRoles(analysis, thread);
  const entries = new Map<FrameId, SliceId>();
  for (const listener of listeners) {
    for (let slice = listener; slice < subtreeEnd[listener]; slice++) {
      if (roleOf(frame[slice]) !== 'app') continue;
      entries.set(frame[slice], slice);
      break;
    }
  }
  return entries;
}

/** A quick handler of a continuous event is sampled in only a few of its calls, so the others are looked at too. */
function handlerOf(
  analysis: Analysis,
  ref: SliceRef,
  dispatch: SliceId,
  isContinuous: boolean,
): Caller | undefined {
  const { thread } = ref;
  const { frame, parent, count } = thread.slices;
  const listener = listenerFor(ref, dispatch);
  if (listener === undefined) return undefined;
  const calls = [listener];
  for (let slice = 0 as SliceId; isContinuous && calls.length < MOST_DISPATCHES && slice < count; slice++) {
    const above = parent[slice];
    if (frame[slice] === frame[listener] && above !== NONE && frame[above] === frame[dispatch])
      calls.push(slice);
  }
  const [slice, other] = entriesIn(analysis, thread, calls).values();
  return slice === undefined || other !== undefined ? undefined : callerAround(analysis, { thread, slice });
}

const hitTests = ({ trace }: Analysis) => trace.events.named('HitTest');

/** Chrome names a pointer event's target only in the hit test that comes just before it. */
function elementOf(analysis: Analysis, { thread, slice }: SliceRef): string | undefined {
  const { events } = analysis.trace;
  const tests = analysis.memo(hitTests);
  const time = thread.slices.start[slice];
  const test = tests[firstIndex(tests.length, (at) => events.start[tests[at]] > time) - 1];
  const taskStart = thread.slices.start[rootOf(thread.slices, slice)];
  if (test === undefined || events.thread(test) !== thread || events.start[test] < taskStart)
    return undefined;
  const name = asText(events.args<{ endData: { nodeName: string } }>(test).endData?.nodeName);
  return name.startsWith('#') ? undefined : name || undefined;
}

function listenerOf(analysis: Analysis, ref: SliceRef): Trigger | undefined {
  const slice = dispatchAround(ref);
  if (slice === undefined) return undefined;
  const dispatch = { thread: ref.thread, slice };
  const event = frameOf(dispatch).detail;
  const isContinuous = CONTINUOUS.test(event);
  const element = POINTER.test(event) && !isContinuous ? elementOf(analysis, dispatch) : undefined;
  return {
    type: 'listener',
    event,
    isContinuous,
    element,
    handler: handlerOf(analysis, ref, slice, isContinuous),
  };
}

/** For a slice in a task of a framework's scheduler: the script that ran just before, and so asked for the update. */
function updaterOf(analysis: Analysis, { thread, slice }: SliceRef): SliceRef | undefined {
  const { requests } = analysis.trace.page;
  const tasks = [...frameworkTasks(analysis, thread, rootOf(thread.slices, slice))];
  const first = tasks.at(-1);
  if (first === undefined) return undefined;
  // Code that takes a response is often too quick to be sampled, and the script before it is unrelated.
  const { start } = sliceRange(thread.slices, first);
  const followsResponse = requests.some(
    ({ end, resourceType }) => resourceType !== 'Image' && end <= start && end >= start - BLAME.promptly,
  );
  const script = followsResponse ? undefined : scriptBefore(thread, first);
  return script === undefined ? undefined : { thread, slice: script };
}

/** A timer or a frame callback is followed back only to a listener: any other chain says no more than its last step. */
function stepsTo(analysis: Analysis, ref: SliceRef, left: number): Trigger[] {
  const listener = listenerOf(analysis, ref);
  const scheduling = schedulingOf(analysis, ref);
  if (!scheduling) return listener ? [listener] : [];
  const { at, how } = scheduling;
  const slice = at && how !== 'interval' && left > 1 ? sliceAt(at.thread.slices, at.time) : undefined;
  const before = at && slice !== undefined ? stepsTo(analysis, { thread: at.thread, slice }, left - 1) : [];
  return [...(before[0]?.type === 'listener' ? [before[0]] : []), { type: 'scheduled', scheduling }];
}

/** What made a slice run, earliest first. */
export function triggersOf(analysis: Analysis, ref: SliceRef): Trigger[] {
  const updater = updaterOf(analysis, ref);
  const steps = stepsTo(analysis, updater ?? ref, MOST_STEPS);
  const last = steps.at(-1);
  if (!updater || !last) return steps;
  // Any listener may happen to run just before a framework's task. Input and the user's own handlers ask for one.
  if (last.type === 'listener') return last.handler || INPUT.test(last.event) ? steps : [];
  const by = callerInTask(analysis, updater.thread, updater.thread.slices.start[updater.slice]);
  return by ? [...steps, { type: 'update', by }] : steps;
}
