import type { EventId, TimeRange } from '@tracebrief/trace';
import { asText } from '@tracebrief/trace/internal';
import type { Session } from '../types.js';
import type { FieldFilter, Fields } from './fields.js';
import { profileEvents } from './profiles.js';
import { type Choice, SCRIPT_EVENT } from './selection.js';
import { scriptArgs } from './sources.js';

const BASE64 = /^[A-Za-z\d+/=]*$/;

/** Returns a function that writes the JSON of an event's `args`. */
function argsWriter(session: Session, filter: FieldFilter, name: string): (event: EventId) => string {
  const { events } = session.analysis.trace;
  if (SCRIPT_EVENT.test(name)) return (event) => JSON.stringify(scriptArgs(session, filter, event));
  return (event) => {
    const args = events.args<Fields>(event);
    const kept = filter.keepArgs(name, args);
    if (name === 'Screenshot' && BASE64.test(asText(args.snapshot))) kept.snapshot = asText(args.snapshot);
    return JSON.stringify(kept);
  };
}

/** The JSON of each selected event, in the file's order. */
export function* selectedEvents(session: Session, filter: FieldFilter, kept: Uint8Array): Generator<string> {
  const { events, origin } = session.analysis.trace;
  const writers: { head: string; isComplete: boolean; args(event: EventId): string }[] = [];

  function writerOf(event: EventId) {
    const [name, phase] = [events.name(event), events.phase(event)];
    const ph = phase === 'B' ? 'X' : filter.text(phase);
    const head = {
      name: filter.text(name),
      cat: filter.text(events.category(event)),
      ph,
      bp: ph === 'f' ? 'e' : undefined,
      s: /^[Ii]$/.test(ph) ? 't' : undefined,
    };
    return {
      head: JSON.stringify(head).slice(0, -1),
      isComplete: ph === 'X',
      args: argsWriter(session, filter, name),
    };
  }

  for (let event = 0 as EventId; event < events.count; event++) {
    if (!kept[event]) continue;
    writers[events.type[event]] ??= writerOf(event);
    const { head, isComplete, args } = writers[events.type[event]];
    const { pid, tid } = events.thread(event);
    const id = events.joinId(event);
    const cpuTime = events.cpuTime(event);
    const times = isComplete
      ? `,"dur":${events.duration[event]}${cpuTime === undefined ? '' : `,"tdur":${cpuTime}`}`
      : '';
    const join = id === undefined ? '' : `,"id":${JSON.stringify(filter.id(id))}`;
    yield `${head},"pid":${pid},"tid":${tid},"ts":${origin + events.start[event]}${times}${join},"args":${args(event)}}`;
  }
}

/** The events that are written from the model: the names of threads, the recording's ends, and the samples. */
export function* modelEvents(
  session: Session,
  filter: FieldFilter,
  kept: Uint8Array,
  choice: Choice,
): Generator<string> {
  const { events, threads, origin, bounds, kind } = session.analysis.trace;
  const used = new Set(threads.filter(({ role }) => role !== 'other'));
  for (let event = 0 as EventId; event < events.count; event++)
    if (kept[event]) used.add(events.thread(event));

  const named = new Set<number>();
  for (const { pid, tid, name, processName } of used) {
    const nameEvent = (what: string, text: string) =>
      JSON.stringify({
        name: what,
        cat: '__metadata',
        ph: 'M',
        pid,
        tid,
        ts: 0,
        args: { name: filter.text(text) },
      });
    if (processName && !named.has(pid)) yield nameEvent('process_name', processName);
    if (name) yield nameEvent('thread_name', name);
    named.add(pid);
  }

  // Times count from the first event, and an unfinished request ends with the last.
  const [{ pid, tid } = threads[0]] = used;
  const ends: TimeRange = { start: bounds.start, end: choice.window?.end ?? bounds.end };
  for (const time of [ends.start, ends.end])
    yield JSON.stringify({
      name: 'RecordingBound',
      cat: 'tracebrief',
      ph: 'I',
      s: 't',
      pid,
      tid,
      ts: origin + time,
      args: {},
    });

  for (const thread of used) {
    for (const event of profileEvents(session, thread, choice.window, choice.sources || kind !== 'page'))
      yield JSON.stringify(event);
  }
}
