import { groupRows } from './columns.js';
import type { TypeIndex } from './events/index-by-type.js';
import type { EventStore } from './events/store.js';
import { lazy } from './lazy.js';
import type { AsyncSpan, Thread } from './model.js';
import { compareText } from './page/core.js';
import { asText } from './page/fields.js';
import type { ProfileSource } from './samples/profile.js';
import { readThreadSamples } from './samples/thread-samples.js';
import { FrameTable } from './slices/frames.js';
import { buildSlices } from './slices/thread-slices.js';
import { micros, rangeOf, type TimeRange, type TimeWindow } from './units.js';

export interface ThreadInput {
  readonly store: EventStore;
  readonly index: TypeIndex;
  readonly profiles: readonly ProfileSource[];
  readonly origin: number;
  readonly isPage: boolean;
  asyncSpans(): readonly AsyncSpan[];
}

const ROLE_ORDER: readonly Thread['role'][] = ['main', 'worker', 'other'];
const WORKER_NAME = /^(DedicatedWorker|ServiceWorker|SharedWorker|\w*Worklet)/;
/** Only a renderer's main thread emits these, which identifies it in files without thread names. */
const MAIN_THREAD_EVENTS = ['navigationStart', 'ParseHTML', 'Layout', 'TracingStartedInPage', 'EventTiming'];

/** Tasks do not overlap, so they can be summed in any order. */
function taskTime({ types, type, start, duration }: EventStore, rows: Int32Array, range: TimeRange) {
  const isTask = types.map(({ name }) => name === 'RunTask');
  let total = 0;
  let longest = -1;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    if (!isTask[type[row]]) continue;
    const time = Math.max(
      0,
      Math.min(start[row] + duration[row], range.end) - Math.max(start[row], range.start),
    );
    total += time;
    longest = Math.max(longest, time);
  }
  return longest < 0 ? undefined : { total: micros(total), longest: micros(longest) };
}

/** The threads in the store's order. Their `index` is their place in `trace.threads`. */
export function createThreads({ store, index, profiles, origin, isPage, asyncSpans }: ThreadInput): Thread[] {
  const rowsByThread = groupRows(store.thread.subarray(0, store.count), store.threads.length);
  const nameIn = (row: number) => asText(store.args(row)?.parse<{ name: string }>()?.name);
  const threadNames = new Map(index.named('thread_name').map((row) => [store.thread[row], nameIn(row)]));
  const processNames = new Map(
    index.named('process_name').map((row) => [store.threads[store.thread[row]].pid, nameIn(row)]),
  );
  const showsMain = store.types.map(({ name }) => MAIN_THREAD_EVENTS.includes(name));
  const actsAsMain = (thread: number) => rowsByThread[thread].some((row) => showsMain[store.type[row]]);
  const sampled = new Set(profiles.map((profile) => profile.thread));

  function roleOf(thread: number, name: string): Thread['role'] {
    if (WORKER_NAME.test(name)) return 'worker';
    if (!isPage) return sampled.has(thread) ? 'main' : 'other';
    const isMain =
      /^(CrRendererMain|Chrome_InProcRendererThread)$/.test(name) || (!name && actsAsMain(thread));
    return isMain ? 'main' : sampled.has(thread) ? 'worker' : 'other';
  }

  const threads = store.threads.map(({ pid, tid }, thread) => {
    const name = threadNames.get(thread) ?? store.idNames.get(tid) ?? '';
    const role = roleOf(thread, name);
    const frames = lazy(() => new FrameTable());
    const samples = lazy(() =>
      readThreadSamples(
        profiles.filter((profile) => profile.thread === thread),
        frames(),
        origin,
      ),
    );
    const slices = lazy(() =>
      buildSlices({
        store,
        rows: rowsByThread[thread],
        samples: samples(),
        frames: frames(),
        isPage,
        runsPageCode: isPage && role !== 'other',
        asyncSpans: isPage ? [] : asyncSpans().filter(({ event }) => store.thread[event] === thread),
      }),
    );
    return {
      index: 0,
      pid,
      tid,
      name,
      processName: processNames.get(pid) ?? store.idNames.get(pid) ?? '',
      role,
      taskTime: (window?: TimeWindow) => taskTime(store, rowsByThread[thread], rangeOf(window)),
      get slices() {
        return slices();
      },
      get samples() {
        return samples().table;
      },
    };
  });

  const rank = (thread: number) => ROLE_ORDER.indexOf(threads[thread].role);
  [...threads.keys()]
    .sort(
      (a, b) =>
        rank(a) - rank(b) ||
        rowsByThread[b].length - rowsByThread[a].length ||
        compareText(threads[a].name, threads[b].name) ||
        threads[a].pid - threads[b].pid ||
        threads[a].tid - threads[b].tid,
    )
    .forEach((thread, place) => {
      threads[thread].index = place;
    });
  return threads;
}
