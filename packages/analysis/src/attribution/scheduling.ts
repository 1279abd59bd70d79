import { type EventId, fromMs, type Micros, NONE, type SliceId, type SliceRef } from '@tracebrief/trace';
import { asNumber, firstIndex } from '@tracebrief/trace/internal';
import type { Analysis } from '../analysis.js';
import { cached } from '../cached.js';
import { type Caller, callerOf } from './callers.js';

/** How a task came to run. */
export interface Scheduling {
  readonly how: 'timeout' | 'interval' | 'animationFrame' | 'idleCallback' | 'message' | 'postTask';
  /** The delay that a timer was given. */
  readonly delay: Micros | undefined;
  /** Undefined if it was scheduled before the recording began. */
  readonly at: { readonly time: Micros; readonly thread: SliceRef['thread'] } | undefined;
  readonly by: Caller | undefined;
}

interface Pairing {
  readonly how: Scheduling['how'];
  readonly scheduledBy: string;
  /** The field of `args.data` that both events share. */
  readonly id: string;
}

const PAIRINGS = new Map<string, Pairing>([
  ['TimerFire', { how: 'timeout', scheduledBy: 'TimerInstall', id: 'timerId' }],
  ['FireAnimationFrame', { how: 'animationFrame', scheduledBy: 'RequestAnimationFrame', id: 'id' }],
  ['FireIdleCallback', { how: 'idleCallback', scheduledBy: 'RequestIdleCallback', id: 'id' }],
  ['HandlePostMessage', { how: 'message', scheduledBy: 'SchedulePostMessage', id: 'traceId' }],
  ['RunPostTaskCallback', { how: 'postTask', scheduledBy: 'SchedulePostTaskCallback', id: 'taskId' }],
]);

/** How many scheduling events are parsed in search of one. */
const MOST_CANDIDATES = 5000;
const NEARBY_TIMERS = 20;

type Data = Partial<Record<string, string | number | boolean>>;

const dataByEvent = () => new Map<EventId, Data>();
const eventsByName = () => new Map<string, EventId[]>();

const eventsNamed = (analysis: Analysis, name: string) =>
  cached(analysis.memo(eventsByName), name, () => analysis.trace.events.named(name));

function schedulingEvent(analysis: Analysis, fired: EventId, { how, scheduledBy, id }: Pairing) {
  const { events } = analysis.trace;
  const known = analysis.memo(dataByEvent);
  const dataOf = (event: EventId) =>
    cached(known, event, () => events.args<{ data: Data }>(event).data ?? {});
  const wanted = dataOf(fired);
  const candidates = eventsNamed(analysis, scheduledBy);
  const after = firstIndex(
    candidates.length,
    (index) => events.start[candidates[index]] > events.start[fired],
  );
  for (let index = after - 1; index >= Math.max(0, after - MOST_CANDIDATES); index--) {
    const event = candidates[index];
    // Only a message crosses threads and frames; other ids start again in each.
    if (how !== 'message' && events.thread(event) !== events.thread(fired)) continue;
    const data = dataOf(event);
    if (data[id] === wanted[id] && (how === 'message' || data.frame === wanted.frame)) return { event, data };
  }
  return undefined;
}

/** A timer from before the recording shows that it repeats only by doing so. */
function firesAgain(analysis: Analysis, fired: EventId): boolean {
  const { events } = analysis.trace;
  const idOf = (event: EventId) => events.args<{ data: { timerId: number } }>(event).data?.timerId;
  const firings = eventsNamed(analysis, 'TimerFire');
  const index = firstIndex(firings.length, (at) => events.start[firings[at]] >= events.start[fired]);
  const id = idOf(fired);
  return firings
    .slice(Math.max(0, index - NEARBY_TIMERS), index + NEARBY_TIMERS)
    .some((other) => other !== fired && idOf(other) === id);
}

/** The timer, frame callback or message that a slice ran in or, for a task, that took most of it. */
function callbackOf({ thread: { slices }, slice }: SliceRef): SliceId | undefined {
  const isCallback = (row: SliceId) =>
    slices.event[row] !== NONE && PAIRINGS.has(slices.frames[slices.frame[row]].name);
  for (let row: SliceId | typeof NONE = slice; row !== NONE; row = slices.parent[row])
    if (isCallback(row)) return row;
  if (slices.parent[slice] !== NONE) return undefined;
  for (let row = slice; row < slices.subtreeEnd[slice]; row++) {
    if (slices.duration[row] * 2 < slices.duration[slice]) row = (slices.subtreeEnd[row] - 1) as SliceId;
    else if (isCallback(row)) return row;
  }
  return undefined;
}

/** Who scheduled the callback that a slice ran in. Undefined where it ran for another reason, such as input. */
export function schedulingOf(analysis: Analysis, ref: SliceRef): Scheduling | undefined {
  const { events } = analysis.trace;
  const callback = callbackOf(ref);
  const fired = callback === undefined ? NONE : ref.thread.slices.event[callback];
  const pairing = fired === NONE ? undefined : PAIRINGS.get(events.name(fired));
  if (fired === NONE || !pairing) return undefined;
  const found = schedulingEvent(analysis, fired, pairing);
  if (!found)
    return {
      how: pairing.how === 'timeout' && firesAgain(analysis, fired) ? 'interval' : pairing.how,
      delay: undefined,
      at: undefined,
      by: undefined,
    };
  const { event, data } = found;
  const delay = pairing.how === 'idleCallback' ? undefined : asNumber(data.timeout ?? data.delay);
  return {
    how: data.singleShot === false ? 'interval' : pairing.how,
    delay: delay === undefined ? undefined : fromMs(delay),
    at: { time: events.start[event], thread: events.thread(event) },
    get by() {
      return callerOf(analysis, event);
    },
  };
}
