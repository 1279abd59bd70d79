import type { TypeIndex } from '../events/index-by-type.js';
import { joinIdOf } from '../events/index-by-type.js';
import type { EventStore } from '../events/store.js';
import type { Extent } from '../events/timeline.js';
import type { RawFields } from '../json/raw.js';
import type { EventId } from '../model.js';
import { FrameTable } from '../slices/frames.js';
import type { Profile, ProfileSource } from './profile.js';
import { V8Reader } from './v8-reader.js';

/** A source whose times are known without reading it, so that they can set the recording's bounds. */
export type TimedSource = ProfileSource & Extent;

const SECOND = 1e6;
/** Its node, time, line and column, as text. */
const TYPICAL_SAMPLE_BYTES = 10;

/** With only hit counts, the order of calls is lost but their totals hold: each node gets one long sample. */
function spreadHitCounts(profile: Profile, start: number): void {
  const hits = profile.hitCounts.toArray();
  const interval = (profile.end - start) / hits.reduce((sum, count) => sum + count, 0);
  let time = start;
  profile.samples.length = profile.times.length = 0;
  hits.forEach((count, node) => {
    if (count <= 0 || !(interval > 0)) return;
    profile.samples.push(profile.nodeIds.items[node]);
    profile.times.push(time);
    time += count * interval;
  });
}

/** A .cpuprofile, or the same object inside an event or a `Profiler.stop` reply. */
export function wholeProfile(fields: RawFields, thread: number): TimedSource | undefined {
  const isLegacy = !fields.get('nodes');
  if (isLegacy && !(fields.get('head') && fields.get('startTime'))) return undefined;
  const unit = isLegacy ? SECOND : 1;
  const start = (fields.get('startTime')?.number() || 0) * unit;
  const statedEnd = (fields.get('endTime')?.number() || 0) * unit;
  // The stated times can be whole seconds, or lost with the end of a cut-off file, so the samples have a say.
  const times = new V8Reader(new FrameTable(), start).readTimes(fields);
  const first = isLegacy && times.length > 0 ? times[0] : start;
  let last = statedEnd;
  for (let sample = 0; sample < times.length; sample++) last = Math.max(last, times[sample]);
  if (last <= first && times.length === 0) return undefined;
  const { length } = times;
  const read = (frames: FrameTable) => {
    const profile = new V8Reader(frames, start, length).readWhole(fields);
    profile.end = last;
    if (profile.times.length === 0) spreadHitCounts(profile, start);
    return profile;
  };
  return { thread, read, first, last };
}

/** The profiles that a trace holds in events. Call it while times are still in the file's clock. */
export function profilesInEvents(store: EventStore, index: TypeIndex): ProfileSource[] {
  // Chunks come from the profiler's thread and ids repeat across processes, so the key is pid and id.
  const keyOf = (event: EventId) => `${store.threads[store.thread[event]].pid} ${joinIdOf(store, event)}`;
  const isSampleEvent = (event: EventId) => store.types[store.type[event]].phase === 'P';
  const sources: ProfileSource[] = [];
  const chunksByKey = new Map<string, EventId[]>();
  for (const event of index.named('Profile', 'ProfileChunk').filter(isSampleEvent)) {
    const key = keyOf(event);
    if (store.types[store.type[event]].name === 'ProfileChunk') {
      chunksByKey.get(key)?.push(event);
      continue;
    }
    // The event's own time, since `args.data.startTime` can be on another clock.
    const start = store.start[event];
    const chunks: EventId[] = [];
    chunksByKey.set(key, chunks);
    sources.push({
      thread: store.thread[event],
      read(frames) {
        const parts = chunks.flatMap((chunk) => store.args(chunk) ?? []);
        const bytes = parts.reduce((sum, part) => sum + part.end - part.start, 0);
        const reader = new V8Reader(frames, start, Math.ceil(bytes / TYPICAL_SAMPLE_BYTES));
        for (const part of parts) reader.readChunk(part);
        return reader.profile;
      },
    });
  }
  for (const event of index.named('CpuProfile')) {
    const fields = store.args(event)?.get('data')?.get('cpuProfile');
    const source = fields && wholeProfile(fields, store.thread[event]);
    if (source) sources.push(source);
  }
  return sources;
}
