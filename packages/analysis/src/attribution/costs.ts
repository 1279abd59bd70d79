import { type FrameId, type Micros, micros, NONE, type SliceRef } from '@tracebrief/trace';
import type { CodeLocation } from '../code/model.js';
import type { Attribution } from './holders.js';
import { frameAt, refAt } from './ledger.js';

/** A function's part in some work. */
export interface Call {
  readonly code: CodeLocation;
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

/** The cost of each frame in or above some rows, costliest first. Of two with the same time, the caller is first. */
export function costsOf(attribution: Attribution, rows: readonly number[]): Cost[] {
  const { frame, above, self, slice, thread } = attribution;
  const count = (rows.at(-1) ?? NONE) + 1;
  const total = new Float64Array(count);
  for (let at = 0; at < rows.length; at++) total[rows[at]] = self[rows[at]];
  for (let row = count - 1; row > 0; row--) if (above[row] !== NONE) total[above[row]] += total[row];

  const costs = new Map<FrameId, Cost>();
  const outerCallEnd = new Int32Array(thread.slices.frames.length);
  for (let row = 0; row < count; row++) {
    if (total[row] <= 0 || slice[row] < outerCallEnd[frame[row]]) continue;
    outerCallEnd[frame[row]] = thread.slices.subtreeEnd[slice[row]];
    const cost = costs.get(frame[row]);
    if (cost) {
      cost.time += total[row];
      cost.count++;
      if (total[row] > total[cost.row]) cost.row = row;
    } else costs.set(frame[row], { frame: frame[row], time: total[row], count: 1, row });
  }
  return [...costs.values()].sort((a, b) => b.time - a.time);
}

/** Its name is looked up only if it is used, since that can mean reading a library's source. */
export const callOf = (attribution: Attribution, { row, time, count }: Omit<Cost, 'frame'>): Call => ({
  get code() {
    return attribution.analysis.code.locate(frameAt(attribution, row));
  },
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

/** Rows by key, the key with the most time first. Rows with no key are left out. */
export function groupRows<Key>(
  { self }: Attribution,
  rows: readonly number[],
  keyOf: (row: number) => Key | undefined,
): { key: Key; rows: number[]; time: number }[] {
  const groups = new Map<Key, { key: Key; rows: number[]; time: number }>();
  for (let at = 0; at < rows.length; at++) {
    const key = keyOf(rows[at]);
    if (key === undefined) continue;
    const group = groups.get(key) ?? { key, rows: [], time: 0 };
    if (group.rows.push(rows[at]) === 1) groups.set(key, group);
    group.time += self[rows[at]];
  }
  return [...groups.values()].sort((a, b) => b.time - a.time);
}
