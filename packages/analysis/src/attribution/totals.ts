import {
  type Frame,
  type FrameId,
  type Micros,
  micros,
  NONE,
  rootsIn,
  type SliceId,
  type SliceRef,
  type SliceTable,
  type Thread,
  type TimeRange,
} from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { cached } from '../cached.js';
import type { Entity } from '../entities/entities.js';
import { timeInside } from '../trees/clip.js';
import { blameRule } from './holders.js';
import type { TakesOver } from './ledger.js';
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

interface Tally {
  time: number;
  longest: SliceId;
  /** Its time in the task that the pass is in. */
  inTask: number;
  task: SliceId | typeof NONE;
  worstTask: SliceId;
  worstTime: number;
}

/** Ends a tally's count for the task that it was last seen in. */
function closeTask(tally: Tally): void {
  if (tally.task !== NONE && tally.inTask > tally.worstTime) {
    tally.worstTime = tally.inTask;
    tally.worstTask = tally.task;
  }
  tally.time += tally.inTask;
  tally.inTask = 0;
}

/**
 * Moves each slice's time from whoever answers for its parent to itself, if it takes over. This is `holdersOf` with
 * no ledger, whose columns take longer to fill for a whole recording than the sums do.
 */
function addUp(
  slices: SliceTable,
  range: TimeRange,
  takesOver: TakesOver,
  tallyOf: (slice: SliceId) => Tally | null,
): void {
  const { frame, depth, duration, subtreeEnd } = slices;
  const tasks = rootsIn(slices, range);
  const holderAt: FrameId[] = [];
  const tallyAt: (Tally | null)[] = [];
  for (let index = 0; index < tasks.length; index++) {
    const task = tasks[index];
    const isAtEdge = index === 0 || index === tasks.length - 1;
    for (let slice = task; slice < subtreeEnd[task]; slice++) {
      const level = depth[slice];
      const time = isAtEdge ? timeInside(slices, slice, range) : duration[slice];
      const from = level > 0 ? tallyAt[level - 1] : null;
      if (level > 0 && (time <= 0 || !takesOver(frame[slice], holderAt[level - 1]))) {
        holderAt[level] = holderAt[level - 1];
        tallyAt[level] = from;
        continue;
      }
      const tally = tallyOf(slice);
      holderAt[level] = frame[slice];
      tallyAt[level] = tally;
      if (from) from.inTask -= time;
      if (!tally) continue;
      if (tally.task !== task) closeTask(tally);
      tally.task = task;
      tally.inTask += time;
      if (duration[slice] > duration[tally.longest]) tally.longest = slice;
    }
  }
}

/** Costliest first. Holders with no key are left out. */
function totalsOf<Key>(
  thread: Thread,
  range: TimeRange,
  takesOver: TakesOver,
  keyOf: (frame: FrameId) => Key | undefined,
): Total<Key>[] {
  const { frame, frames } = thread.slices;
  const byKey = new Map<Key, Tally>();
  const byFrame = new Array<Tally | null | undefined>(frames.length).fill(undefined);
  function firstTally(slice: SliceId): Tally | null {
    const key = keyOf(frame[slice]);
    const create = (): Tally => ({
      time: 0,
      longest: slice,
      inTask: 0,
      task: NONE,
      worstTask: slice,
      worstTime: -1,
    });
    const tally = key === undefined ? null : cached(byKey, key, create);
    byFrame[frame[slice]] = tally;
    return tally;
  }
  addUp(thread.slices, range, takesOver, (slice) => {
    const known = byFrame[frame[slice]];
    return known === undefined ? firstTally(slice) : known;
  });
  return Array.from(byKey, ([key, tally]) => {
    closeTask(tally);
    return {
      key,
      time: micros(tally.time),
      longest: { thread, slice: tally.longest },
      worstTask: { thread, slice: tally.worstTask },
      worstTime: micros(tally.worstTime),
    };
  }).sort((a, b) => b.time - a.time || a.longest.slice - b.longest.slice);
}

/** Each slice's time goes to the nearest frame, its own or above, that has a key. */
function byNearest<Key>(thread: Thread, range: TimeRange, keyOf: (frame: Frame) => Key | undefined) {
  const { frames } = thread.slices;
  const keys = new Array<Key | null | undefined>(frames.length).fill(undefined);
  const keyAt = (id: FrameId) => {
    if (keys[id] === undefined) keys[id] = keyOf(frames[id]) ?? null;
    return keys[id] ?? undefined;
  };
  return totalsOf(thread, range, (id) => keyAt(id) !== undefined, keyAt);
}

/** Time by the function that answers for it: the user's, with the packages and the layout under it, where there is one. */
export const timeByFunction = (analysis: Analysis, thread: Thread, range: TimeRange): Total<FrameId>[] =>
  totalsOf(thread, range, blameRule(analysis, thread), (frame) => frame);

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
