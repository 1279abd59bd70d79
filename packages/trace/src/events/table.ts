import type { AsyncSpan, EventId, EventTable, Thread, Untrusted } from '../model.js';
import type { Column, Micros } from '../units.js';
import { joinIdOf, type TypeIndex } from './index-by-type.js';
import type { EventStore } from './store.js';

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

export function createEventTable(
  store: EventStore,
  index: TypeIndex,
  ends: ReadonlyMap<number, number>,
  threadOf: (storeIndex: number) => Thread,
): EventTable {
  const typeOf = (event: EventId) => store.types[store.type[event]];
  const start = store.start as unknown as Column<EventId, Micros>;
  const ownArgs = (row: number): object => {
    const raw = store.args(row);
    const args = raw?.parse();
    if (raw && args === undefined) store.hasDamagedEvents = true;
    return isObject(args) ? args : {};
  };

  function asyncSpans(events: readonly EventId[]): AsyncSpan[] {
    const spans: { -readonly [Key in keyof AsyncSpan]: AsyncSpan[Key] }[] = [];
    // Stacks, because ids are reused: clang gives every span id 0.
    const open = new Map<string, number[]>();
    const stackOf = (event: EventId) => {
      const { name, category } = typeOf(event);
      const key = `${store.threads[store.thread[event]].pid} ${joinIdOf(store, event)} ${category} ${name}`;
      const stack = open.get(key) ?? [];
      open.set(key, stack);
      return stack;
    };
    const closes = (event: EventId) => {
      const span = spans[stackOf(event).pop() ?? -1];
      if (span) Object.assign(span, { end: start[event], endEvent: event });
      return span !== undefined;
    };
    const isEnd = (event: EventId) => typeOf(event).phase === 'e' || typeOf(event).phase === 'F';

    for (let from = 0, to = 0; from < events.length; from = to) {
      while (to < events.length && start[events[to]] === start[events[from]]) to++;
      const moment = events.slice(from, to);
      // At one timestamp, earlier spans end first; the ends left over belong to spans of no length.
      const unmatchedEnds = moment.filter((event) => isEnd(event) && !closes(event));
      for (const event of moment) {
        if (isEnd(event)) continue;
        const { phase } = typeOf(event);
        if (phase === 'b' || phase === 'S') stackOf(event).push(spans.length);
        spans.push({ event, start: start[event], end: (start[event] + store.duration[event]) as Micros });
      }
      unmatchedEnds.forEach(closes);
    }
    return spans;
  }

  return {
    count: store.count,
    start,
    duration: store.duration as unknown as Column<EventId, Micros>,
    cpuTime: (event) => (store.cpuTime[event] >= 0 ? (store.cpuTime[event] as Micros) : undefined),
    types: store.types,
    type: store.type as unknown as Column<EventId, number>,
    name: (event) => typeOf(event).name,
    category: (event) => typeOf(event).category,
    phase: (event) => typeOf(event).phase,
    thread: (event) => threadOf(store.thread[event]),
    joinId: (event) => joinIdOf(store, event),
    args<Shape>(event: EventId) {
      const end = ends.get(event);
      return (
        end === undefined ? ownArgs(event) : { ...ownArgs(end), ...ownArgs(event) }
      ) as Untrusted<Shape>;
    },
    named: (...names) => index.named(...names),
    inCategory: (wanted) => index.where(({ category }) => category.split(',').includes(wanted)),
    asyncSpans,
  };
}
