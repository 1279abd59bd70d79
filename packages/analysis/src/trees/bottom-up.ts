import {
  type Frame,
  type Micros,
  micros,
  NONE,
  type SliceId,
  type SliceRef,
  type SliceTable,
  type Thread,
  type TimeRange,
} from '@tracebrief/trace';
import { firstIndex } from '@tracebrief/trace/internal';
import { timeInside } from './clip.js';

/** What one function or kind of event cost, wherever it was called from. */
export interface FrameCost {
  readonly frame: Frame;
  readonly self: Micros;
  /** With its callees. A recursive call counts once. */
  readonly total: Micros;
  readonly calls: number;
  readonly longest: SliceRef;
}

/** Columns by frame. Apart from `bottomUp`, so that V8 keeps the loop's optimized code when the loop ends. */
function sumByFrame(slices: SliceTable, window: TimeRange) {
  const { frames, frame: frameAt, parent, subtreeEnd, start, duration, roots } = slices;
  const self = new Float64Array(frames.length);
  const total = new Float64Array(frames.length);
  const calls = new Uint32Array(frames.length);
  const longestTime = new Float64Array(frames.length);
  const longest = new Uint32Array(frames.length);
  const outerCallEnd = new Uint32Array(frames.length);
  const sums = { self, total, calls, longest };

  const firstRoot = firstIndex(roots.length, (at) => start[roots[at]] + duration[roots[at]] > window.start);
  const end = firstIndex(slices.count, (row) => start[row as SliceId] >= window.end);
  for (let slice = (roots[firstRoot] ?? end) as SliceId; slice < end; slice++) {
    const time = timeInside(slices, slice, window);
    if (time <= 0) continue;
    const frame = frameAt[slice];
    const caller = parent[slice];
    calls[frame]++;
    self[frame] += time;
    if (caller !== NONE) self[frameAt[caller]] -= time;
    if (slice < outerCallEnd[frame]) continue;
    outerCallEnd[frame] = subtreeEnd[slice];
    total[frame] += time;
    if (time > longestTime[frame]) {
      longestTime[frame] = time;
      longest[frame] = slice;
    }
  }
  return sums;
}

/** Every frame that a thread ran in a window, cut at its edges, with the most self time first. */
export function bottomUp(thread: Thread, window: TimeRange): FrameCost[] {
  const { frames } = thread.slices;
  const { self, total, calls, longest } = sumByFrame(thread.slices, window);
  const costs: FrameCost[] = [];
  for (let id = 0; id < frames.length; id++) {
    if (calls[id] === 0) continue;
    costs.push({
      frame: frames[id],
      self: micros(Math.max(0, self[id])),
      total: micros(total[id]),
      calls: calls[id],
      longest: { thread, slice: longest[id] as SliceId },
    });
  }
  return costs.sort((a, b) => b.self - a.self || a.longest.slice - b.longest.slice);
}

/** Merges events that differ only in what they worked on, such as a compiler's passes over many files. */
export function bottomUpByName(costs: readonly FrameCost[]): NameCost[] {
  const byName = new Map<string, NameCost>();
  for (const cost of costs) {
    const { self = 0, calls = 0, top = cost } = byName.get(cost.frame.name) ?? {};
    byName.set(cost.frame.name, { self: micros(self + cost.self), calls: calls + cost.calls, top });
  }
  return [...byName.values()].sort((a, b) => b.self - a.self);
}

export interface NameCost {
  readonly self: Micros;
  readonly calls: number;
  /** The frame of this name with the most self time. */
  readonly top: FrameCost;
}
