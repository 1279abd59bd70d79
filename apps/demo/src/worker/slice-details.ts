import { callersOf } from '@tracebrief/analysis';
import type { Session } from '@tracebrief/assistant';
import type { ChatFocus } from '@tracebrief/assistant/chat';
import { functionSource, shortUrl } from '@tracebrief/assistant/internal';
import { type EventId, frameOf, NONE, type SliceId, type SliceRef, sliceKey } from '@tracebrief/trace';
import { frameName } from './flame.js';
import { placeOf } from './place.js';

const MAX_STACK = 60;
const MAX_CALLERS = 12;
const DATA_LENGTH = 20_000;

/** An event's `args`, as the file has them. */
export function eventData({ analysis }: Session, event: EventId): string {
  const json = JSON.stringify(analysis.trace.events.args(event), null, 2);
  if (json === '{}') return '';
  return json.length > DATA_LENGTH ? `${json.slice(0, DATA_LENGTH)}…` : json;
}

/** What this call was made from, nearest first. */
function stackOf(session: Session, { thread, slice }: SliceRef) {
  const { parent, duration } = thread.slices;
  const stack = [];
  for (let caller = parent[slice]; caller !== NONE && stack.length < MAX_STACK; caller = parent[caller]) {
    const ref = { thread, slice: caller };
    stack.push({ ...frameName(session, frameOf(ref)), key: sliceKey(ref), time: duration[caller] as number });
  }
  return stack;
}

/** Which of its function's calls a slice is, and the keys of the calls before and after it. */
function callsOf({ thread, slice }: SliceRef) {
  const { count: slices, frame } = thread.slices;
  let [count, position] = [0, 0];
  let previous: SliceId | undefined;
  let next: SliceId | undefined;
  for (let other = 0 as SliceId; other < slices; other++) {
    if (frame[other] !== frame[slice]) continue;
    count++;
    if (other < slice) previous = other;
    else if (other === slice) position = count;
    else next ??= other;
  }
  const keyOf = (call: SliceId | undefined) =>
    call === undefined ? undefined : sliceKey({ thread, slice: call });
  return { count, position, previous: keyOf(previous), next: keyOf(next) };
}

/** The file that an event worked on, such as the script that it evaluated. */
function fileOf(session: Session, url: string) {
  const request = session.analysis.trace.page.requests.find((each) => each.url === url);
  return url ? { name: shortUrl(session, url), key: request?.key } : undefined;
}

export function sliceDetails(session: Session, ref: SliceRef) {
  const { slices } = ref.thread;
  const frame = frameOf(ref);
  const event = slices.event[ref.slice];
  const { name, place } = frameName(session, frame);
  return {
    ...placeOf(ref),
    focus: { type: 'task', key: sliceKey(ref) } as ChatFocus,
    title: name,
    place,
    /** Set for a function, whose other calls the flame chart points out. */
    frame: frame.kind === 'function' ? slices.frame[ref.slice] : undefined,
    self: slices.self[ref.slice],
    calls: callsOf(ref),
    stack: stackOf(session, ref),
    callers: callersOf(ref.thread, slices.frame[ref.slice])
      .slice(0, MAX_CALLERS)
      .map((caller) => ({
        ...frameName(session, caller.frame),
        key: sliceKey(caller.longest),
        time: caller.time as number,
        calls: caller.calls,
      })),
    source: functionSource(session, ref),
    file: fileOf(session, frame.url),
    isSampled: ref.thread.samples.count > 0,
    data: event === NONE ? '' : eventData(session, event),
  };
}
