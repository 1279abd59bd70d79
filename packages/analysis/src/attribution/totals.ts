import {
  type Frame,
  type FrameId,
  type Micros,
  micros,
  NONE,
  type SliceRef,
  type Thread,
  type TimeRange,
} from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import type { Entity } from '../entities/entities.js';
import { attribute } from './holders.js';
import { holdersOf, type Ledger, ledgerOf, refAt } from './ledger.js';
import { ownerOf } from './roles.js';

/** The time that one function, package or entity answers for. */
export interface Total<Key> {
  readonly key: Key;
  readonly time: Micros;
  /** Its longest slice. */
  readonly longest: SliceRef;
  /** The task in which it spent the most, and how much. */
  readonly worstTask: SliceRef;
  readonly worstTime: Micros;
}

/** Costliest first. Holders with no key are left out. */
function totalsOf<Key>(
  ledger: Ledger,
  holder: ArrayLike<number>,
  keyOf: (frame: FrameId) => Key | undefined,
): Total<Key>[] {
  const { count, frame, above, self, slice, thread } = ledger;
  const { duration, frames } = thread.slices;
  const tallyOf = (key: Key, longest: number) => ({
    key,
    longest,
    time: 0,
    task: NONE,
    inTask: 0,
    worst: 0,
    most: -1,
  });
  type Tally = ReturnType<typeof tallyOf>;
  const byKey = new Map<Key, Tally>();
  const byFrame = new Array<Tally | null | undefined>(frames.length).fill(undefined);
  for (let row = 0, task = 0; row < count; row++) {
    if (above[row] === NONE) task = row;
    const id = frame[holder[row]];
    if (byFrame[id] === undefined) {
      const key = keyOf(id);
      if (key !== undefined && !byKey.has(key)) byKey.set(key, tallyOf(key, row));
      byFrame[id] = key === undefined ? null : byKey.get(key);
    }
    const tally = byFrame[id];
    if (!tally) continue;
    tally.time += self[row];
    tally.inTask = (tally.task === task ? tally.inTask : 0) + self[row];
    tally.task = task;
    if (tally.inTask > tally.most) {
      tally.most = tally.inTask;
      tally.worst = task;
    }
    if (duration[slice[row]] > duration[slice[tally.longest]]) tally.longest = row;
  }
  return Array.from(byKey.values(), ({ key, time, longest, worst, most }) => ({
    key,
    time: micros(time),
    longest: refAt(ledger, longest),
    worstTask: refAt(ledger, worst),
    worstTime: micros(most),
  })).sort((a, b) => b.time - a.time || a.longest.slice - b.longest.slice);
}

/** Each slice's time goes to the nearest frame, its own or above, that has a key. */
function byNearest<Key>(thread: Thread, range: TimeRange, keyOf: (frame: Frame) => Key | undefined) {
  const { frames } = thread.slices;
  const keys = new Array<Key | null | undefined>(frames.length).fill(undefined);
  const keyAt = (id: FrameId) => {
    if (keys[id] === undefined) keys[id] = keyOf(frames[id]) ?? null;
    return keys[id] ?? undefined;
  };
  const ledger = ledgerOf(thread, [range]);
  return totalsOf(
    ledger,
    holdersOf(ledger, (id) => keyAt(id) !== undefined),
    keyAt,
  );
}

/** Time by the function that answers for it: the user's, with the packages and the layout under it, where there is one. */
export function timeByFunction(analysis: Analysis, thread: Thread, range: TimeRange): Total<FrameId>[] {
  const attribution = attribute(analysis, thread, [range]);
  return totalsOf(attribution, attribution.holder, (frame) => frame);
}

/** Time in each package's own code, with the built-ins under it. The key is empty for the user's code. */
export const timeByPackage = (analysis: Analysis, thread: Thread, range: TimeRange): Total<string>[] =>
  byNearest(thread, range, (frame) => {
    if (frame.kind !== 'function') return undefined;
    const { role, package: name, entity } = ownerOf(analysis, frame);
    return role === 'runtime' ? undefined : role === 'app' ? '' : (name ?? entity?.name ?? role);
  });

/** Time in the scripts that each entity serves, with the built-ins, layout and garbage collection under them. */
export const timeByEntity = ({ entities }: Analysis, thread: Thread, range: TimeRange): Total<Entity>[] =>
  byNearest(thread, range, ({ url }) => (url ? entities.of(url) : undefined));
