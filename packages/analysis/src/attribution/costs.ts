import { type FrameId, type Micros, micros, NONE, type SliceRef } from '@tracebrief/trace';
import { cached } from '../cached.js';
import type { CodeLocation } from '../code/model.js';
import type { Attribution } from './holders.js';
import { frameAt, refAt } from './ledger.js';

/** A function's part in some work. */
export interface Call {
  /** Costly for a library's function, whose name may have to be read from its source. */
  readonly code: CodeLocation;
  /** The user wrote it. */
  readonly isOwn: boolean;
  /** The slice with the most of that work in it. */
  readonly ref: SliceRef;
  readonly time: Micros;
  /** Calls that the samples tell apart. There may have been more. */
  readonly count: number;
}

/** How much of some rows' time passes through one frame. */
export interface Cost {
  readonly frame: FrameId;
  /** A recursive call counts once. */
  time: number;
  count: number;
  /** The outermost call with the most of it. */
  row: number;
}

/** V8 loses the lower frames of some samples, which cuts one long call into many. */
export function endsInCutStack({ thread: { slices }, slice }: Attribution, row: number): boolean {
  const { frames, frame, parent, start, duration, subtreeEnd, count } = slices;
  const next = subtreeEnd[slice[row]];
  return (
    next < count &&
    start[next] <= start[slice[row]] + duration[slice[row]] &&
    frames[frame[next]].kind === 'function' &&
    (parent[next] === NONE || frames[frame[parent[next]]].kind === 'event')
  );
}

/** The cost of each frame in or above some rows, costliest first. Of two with the same time, the caller is first. */
export function costsOf(attribution: Attribution, rows: readonly number[]): Cost[] {
  const { frame, above, self, slice, thread } = attribution;
  const count = (rows.at(-1) ?? NONE) + 1;
  const total = new Float64Array(count);
  for (let at = 0; at < rows.length; at++) total[rows[at]] = self[rows[at]];
  for (let row = count - 1; row > 0; row--) if (above[row] !== NONE) total[above[row]] += total[row];

  const costs: Cost[] = [];
  const byFrame = new Array<Cost | undefined>(thread.slices.frames.length).fill(undefined);
  const outerCallEnd = new Int32Array(thread.slices.frames.length);
  for (let row = 0; row < count; row++) {
    if (total[row] <= 0 || slice[row] < outerCallEnd[frame[row]]) continue;
    outerCallEnd[frame[row]] = thread.slices.subtreeEnd[slice[row]];
    const cost = byFrame[frame[row]];
    if (cost) {
      cost.time += total[row];
      cost.count += Number(!endsInCutStack(attribution, row));
      if (total[row] > total[cost.row]) cost.row = row;
    } else {
      const first = { frame: frame[row], time: total[row], count: 1, row };
      byFrame[first.frame] = first;
      costs.push(first);
    }
  }
  return costs.sort((a, b) => b.time - a.time);
}

/** Its name is looked up only if it is used, so do not spread it. */
export const callOf = (attribution: Attribution, { row, time, count }: Omit<Cost, 'frame'>): Call => ({
  get code() {
    return attribution.analysis.code.locate(frameAt(attribution, row));
  },
  isOwn: attribution.roleAt(row) === 'app',
  ref: refAt(attribution, row),
  time: micros(time),
  count,
});

/** The functions around a row, itself included, through which at least `least` passes. Outermost first. */
export function pathTo(attribution: Attribution, costs: readonly Cost[], row: number, least: number): Cost[] {
  const heavy = new Map(costs.filter(({ time }) => time >= least).map((cost) => [cost.frame, cost]));
  const isGeneric = attribution.analysis.trace.kind === 'generic';
  const around: number[] = [];
  for (let at = row; at !== NONE; at = attribution.above[at]) around.push(at);
  return around.reverse().flatMap((at) => {
    const cost = heavy.get(attribution.frame[at]);
    heavy.delete(attribution.frame[at]);
    return cost && (isGeneric || frameAt(attribution, at).kind === 'function') ? cost : [];
  });
}

export interface Group<Key> {
  readonly key: Key;
  readonly rows: number[];
  time: number;
}

/** Rows by key, the key with the most time first. Rows with no key are left out. */
export function groupRows<Key>(
  { self }: Attribution,
  rows: readonly number[],
  keyOf: (row: number) => Key | undefined,
): Group<Key>[] {
  const groups = new Map<Key, Group<Key>>();
  let group: Group<Key> | undefined;
  for (let at = 0; at < rows.length; at++) {
    const key = keyOf(rows[at]);
    if (key === undefined) continue;
    // Rows come in runs, so most need no look-up.
    if (!group || group.key !== key) group = cached(groups, key, () => ({ key, rows: [], time: 0 }));
    group.rows.push(rows[at]);
    group.time += self[rows[at]];
  }
  return [...groups.values()].sort((a, b) => b.time - a.time);
}
