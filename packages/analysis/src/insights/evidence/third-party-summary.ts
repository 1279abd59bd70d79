import {
  type Micros,
  micros,
  type NetworkRequest,
  NONE,
  overlap,
  rootsIn,
  type SliceId,
  type SliceRef,
  type SliceTable,
  type Thread,
  type TimeRange,
} from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import { cached } from '../../cached.js';
import type { Entity } from '../../entities/entities.js';
import { timeInside } from '../../trees/clip.js';

export interface EntityCost {
  readonly entity: Entity;
  /** Its scripts' own time, with the built-ins, layout and garbage collection that ran under them. */
  readonly mainThreadTime: Micros;
  /** The task in which it spent the most. */
  readonly worstTask: SliceRef | undefined;
  readonly transferBytes: number;
  /** Largest first. */
  readonly requests: readonly NetworkRequest[];
}

interface Tally {
  time: number;
  worstTime: number;
  worstTask?: SliceRef;
  requests: NetworkRequest[];
}

/**
 * What each entity, the page's own too, cost in a window: the most main-thread time first, then the most
 * bytes. Time is the page's main thread's unless `thread` names another.
 */
export function thirdPartySummary(analysis: Analysis, window: TimeRange, thread?: Thread): EntityCost[] {
  const { navigations } = analysis.trace.page;
  const tallies = new Map<Entity, Tally>();
  const tallyOf = (entity: Entity) =>
    cached(tallies, entity, (): Tally => ({ time: 0, worstTime: 0, requests: [] }));

  const shown = navigations.filter((navigation) => overlap(navigation, window) > 0);
  for (const each of new Set(thread ? [thread] : shown.flatMap(({ mainThread }) => mainThread ?? []))) {
    addTime(analysis, each, window, tallyOf);
  }
  for (const request of new Set(shown.flatMap(({ requests }) => requests))) {
    const entity = analysis.entities.of(request.url);
    if (entity && request.start <= window.end && request.end > window.start)
      tallyOf(entity).requests.push(request);
  }

  return [...tallies]
    .map(([entity, { time, worstTask, requests }]) => ({
      entity,
      mainThreadTime: micros(time),
      worstTask,
      transferBytes: requests.reduce((total, request) => total + request.transferBytes, 0),
      requests: requests.sort((a, b) => b.transferBytes - a.transferBytes),
    }))
    .sort((a, b) => b.mainThreadTime - a.mainThreadTime || b.transferBytes - a.transferBytes);
}

function addTime(
  analysis: Analysis,
  thread: Thread,
  window: TimeRange,
  tallyOf: (entity: Entity) => Tally,
): void {
  const { slices } = thread;
  const { entities, owner } = cached(analysis.memo(ownersByThread), thread, () =>
    sliceOwners(analysis, thread),
  );
  const totals = timeByOwner(slices, owner, entities.length + 1, window.start, window.end);
  for (const [index, entity] of entities.entries()) {
    const [time, worstTime, worstTask] = totals.map((column) => column[index + 1]);
    if (time === 0) continue;
    const tally = tallyOf(entity);
    tally.time += time;
    if (worstTime > tally.worstTime) {
      tally.worstTime = worstTime;
      tally.worstTask = { thread, slice: worstTask as SliceId };
    }
  }
}

/**
 * By owner: its time, its most in one task, and that task. The window comes as two numbers because ranges come in
 * several shapes, and each new one would discard the loop's optimized code.
 */
function timeByOwner(
  slices: SliceTable,
  owner: ArrayLike<number>,
  owners: number,
  start: Micros,
  end: Micros,
) {
  const [time, worstTime, worstTask, lastTask, inTask] = Array.from(
    { length: 5 },
    () => new Float64Array(owners),
  );
  const totals = [time, worstTime, worstTask];
  const window = { start, end };
  const { self, subtreeEnd } = slices;
  const tasks = rootsIn(slices, window);
  for (let index = 0; index < tasks.length; index++) {
    const task = tasks[index];
    // Only the first and the last task can reach outside the window.
    const isAtEdge = index === 0 || index === tasks.length - 1;
    for (let slice = task; slice < subtreeEnd[task]; slice++) {
      const id = owner[slice];
      if (id === 0) continue;
      const own = isAtEdge ? selfTimeIn(slices, slice, window) : self[slice];
      time[id] += own;
      inTask[id] = lastTask[id] === task ? inTask[id] + own : own;
      lastTask[id] = task;
      if (inTask[id] > worstTime[id]) {
        worstTime[id] = inTask[id];
        worstTask[id] = task;
      }
    }
  }
  return totals;
}

function selfTimeIn(slices: SliceTable, slice: SliceId, window: TimeRange): number {
  const clipped = (id: SliceId) => Math.max(0, timeInside(slices, id, window));
  let time = clipped(slice);
  for (let child = (slice + 1) as SliceId; time > 0 && child < slices.subtreeEnd[slice]; ) {
    time -= clipped(child);
    child = slices.subtreeEnd[child];
  }
  return time;
}

const ownersByThread = () => new Map<Thread, ReturnType<typeof sliceOwners>>();

/** For each slice, 1 + the index of the entity whose URL it or its nearest ancestor has, or 0. */
function sliceOwners({ entities: known }: Analysis, { slices }: Thread) {
  const ids = new Map<Entity, number>();
  const ofFrame = Uint32Array.from(slices.frames, ({ url }) => {
    const entity = url ? known.of(url) : undefined;
    return entity ? cached(ids, entity, () => ids.size + 1) : 0;
  });
  const owner = new (ids.size < 255 ? Uint8Array : Uint32Array)(slices.count);
  const { frame, parent, count } = slices;
  for (let slice = 0 as SliceId; slice < count; slice++) {
    const above = parent[slice];
    owner[slice] = ofFrame[frame[slice]] || (above === NONE ? 0 : owner[above]);
  }
  return { entities: [...ids.keys()], owner };
}
