import type { EventStore } from '../events/store.js';
import type { AsyncSpan, SliceTable } from '../model.js';
import { GARBAGE_COLLECTOR } from '../samples/stacks.js';
import type { ThreadSamples } from '../samples/thread-samples.js';
import { eventFramer } from './event-frames.js';
import { hasDuration, isPageWork, isTask } from './event-roles.js';
import type { FrameTable } from './frames.js';
import { SampleMerger } from './merge.js';
import { nestEvents, type Spans } from './nesting.js';

export interface SliceInput {
  readonly store: EventStore;
  /** All of the thread's events. */
  readonly rows: Int32Array;
  readonly samples: ThreadSamples;
  readonly frames: FrameTable;
  readonly isPage: boolean;
  /** A page's main thread or one of its workers. */
  readonly runsPageCode: boolean;
  /** In a file that is not a page, the thread's async spans. */
  readonly asyncSpans: readonly AsyncSpan[];
}

/** By event type: whether this thread shows it. */
function shownTypes({ store, rows, runsPageCode }: SliceInput): boolean[] {
  const isPresent = new Uint8Array(store.types.length);
  for (let index = 0; index < rows.length; index++) isPresent[store.type[rows[index]]] = 1;
  const timed = store.types.map((type, index) => isPresent[index] === 1 && hasDuration(type));
  const present = store.types.filter((_, index) => timed[index]);
  // Without DevTools' categories, Chrome's internal events are all there is to show.
  if (!runsPageCode || !present.some(isPageWork)) return timed;
  const hasRunTask = present.some(({ name }) => name === 'RunTask');
  return store.types.map(
    (type, index) => timed[index] && (isPageWork(type) || (!hasRunTask && isTask(type))),
  );
}

function spansOf(input: SliceInput): Spans {
  const { store, rows, asyncSpans, samples } = input;
  const { type, start, duration, unended } = store;
  const isShown = shownTypes(input);
  // A script that hangs emits no events, but is still sampled.
  const lastScript = samples.stack.findLastIndex((stack) => stack > GARBAGE_COLLECTOR);
  const sampledUntil = lastScript < 0 ? 0 : samples.time[lastScript + 1];
  const endOf = (row: number) =>
    unended.has(row) ? Math.max(start[row] + duration[row], sampledUntil) : start[row] + duration[row];
  const shown: number[] = [];
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    if (isShown[type[row]] && (duration[row] > 0 || endOf(row) > start[row])) shown.push(row);
  }
  const asyncEnds = new Map<number, number>(
    asyncSpans.flatMap((span) => (span.end > span.start ? [[span.event, span.end]] : [])),
  );
  if (asyncEnds.size > 0) {
    // Some tools, clang among them, write plain nested work as async spans. True async work would bend the tree.
    const all = [...shown, ...asyncEnds.keys()];
    const spans = nestEvents(store, all, (row) => asyncEnds.get(row) ?? endOf(row));
    if (shown.length === 0 || spans.count <= all.length * 1.05) return spans;
  }
  return nestEvents(store, shown, endOf);
}

export function buildSlices(input: SliceInput): SliceTable {
  const { store, samples, frames, isPage } = input;
  return new SampleMerger(store, spansOf(input), samples, frames).merge(eventFramer(store, frames, isPage));
}
