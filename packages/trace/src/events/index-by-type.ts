import { groupRows } from '../columns.js';
import type { EventId } from '../model.js';
import { compareText } from '../page/core.js';
import type { EventStore, EventType } from './store.js';

/** Finds events by type without a pass over all of them. */
export class TypeIndex {
  private readonly rowsByType: Int32Array[];
  /** By list of types. Many rules ask for the same events. */
  private readonly sorted = new Map<string, readonly EventId[]>();
  private readonly typesByName = new Map<string, number[]>();

  constructor(private readonly store: EventStore) {
    this.rowsByType = groupRows(store.type.subarray(0, store.count), store.types.length);
    store.types.forEach(({ name, phase }, type) => {
      if (phase !== 'E' && !this.typesByName.get(name)?.push(type)) this.typesByName.set(name, [type]);
    });
  }

  named(...names: string[]): EventId[] {
    return this.inTimeOrder([...new Set(names)].flatMap((name) => this.typesByName.get(name) ?? []));
  }

  where(test: (type: EventType) => boolean): EventId[] {
    return this.inTimeOrder(
      this.store.types.flatMap((type, index) => (type.phase !== 'E' && test(type) ? index : [])),
    );
  }

  private inTimeOrder(types: number[]): EventId[] {
    const key = types.join();
    const events = this.sorted.get(key) ?? this.sort(types);
    this.sorted.set(key, events);
    return events.slice();
  }

  private sort(types: number[]): EventId[] {
    const events: EventId[] = [];
    for (const type of types) {
      const rows = this.rowsByType[type];
      for (let index = 0; index < rows.length; index++) events.push(rows[index] as EventId);
    }
    const { start } = this.store;
    return events.sort((a, b) => start[a] - start[b] || this.compareContent(a, b));
  }

  /** Orders events of one timestamp by what they hold, never by where they stood in the file. */
  private compareContent(a: EventId, b: EventId): number {
    const { store } = this;
    const { duration, type, types, thread, threads } = store;
    const content = (row: EventId) =>
      JSON.stringify([store.id(row)?.parse(), store.args(row)?.parse()], sortKeys);
    return (
      duration[b] - duration[a] ||
      threads[thread[a]].pid - threads[thread[b]].pid ||
      threads[thread[a]].tid - threads[thread[b]].tid ||
      compareText(types[type[a]].name, types[type[b]].name) ||
      compareText(types[type[a]].phase, types[type[b]].phase) ||
      compareIds(store, a, b) ||
      compareText(content(a), content(b))
    );
  }
}

/** Ids are numbers or hex strings, which sort by length first. */
function compareIds(store: EventStore, a: EventId, b: EventId): number {
  const first = joinIdOf(store, a) ?? '';
  const second = joinIdOf(store, b) ?? '';
  return first.length - second.length || compareText(first, second);
}

export function joinIdOf(store: EventStore, event: EventId): string | undefined {
  const raw = store.id(event);
  // Flows are numbered, and a long recording has too many to parse each.
  const id = raw?.digits() ?? raw?.parse<string | number | { local: string; global: string }>();
  const value = typeof id === 'object' ? (id?.local ?? id?.global) : id;
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

const sortKeys = (_: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.entries(value).sort(([a], [b]) => compareText(a, b))
    : value;
