import {
  type CallSite,
  type FrameId,
  NONE,
  rangeOf,
  type SliceId,
  type Thread,
  type TimeRange,
} from '@tracebrief/trace';
import { firstIndex } from '@tracebrief/trace/internal';
import { cached } from '../cached.js';

/** A position in a script as served, with the time of the samples that fell on it. */
interface SampledSite extends CallSite {
  /** The function that V8 credited. */
  readonly frame: FrameId;
  time: number;
}

/** No line of a script is this long, so a line and a column make one number. */
const COLUMNS = 2 ** 30;

/**
 * Where the samples of some of a thread's frames fell. `wanted` holds 1 for each of those frames. Only samples count
 * that are in `window` and in one of `within`, which are in time order.
 */
export function sampledSites(
  { samples, slices }: Thread,
  wanted: Uint8Array,
  within: ArrayLike<SliceId> = slices.roots,
  window: TimeRange = rangeOf(),
): SampledSite[] {
  const { count, time, line, column } = samples;
  const { frames, start, duration } = slices;
  const byFrame = new Map<FrameId, Map<number, SampledSite>>();

  function add(frame: FrameId, line: number, column: number, time: number): void {
    const sites = cached(byFrame, frame, () => new Map<number, SampledSite>());
    const { url, scriptId } = frames[frame];
    const create = () => ({ name: '', url, scriptId, line, column, frame, time: 0 });
    cached(sites, line * COLUMNS + column, create).time += time;
  }

  const unplaced = new Float64Array(frames.length);
  const endOf = (index: number) => Math.min(start[within[index]] + duration[within[index]], window.end);
  const [from, to] = [Math.max(start[within[0]], window.start), endOf(within.length - 1)];
  let index = 0;
  for (
    let sample = firstIndex(count, (at) => time[at] >= from);
    sample < count - 1 && time[sample] < to;
    sample++
  ) {
    const frame = samples.frame[sample];
    if (frame === NONE || !wanted[frame]) continue;
    while (endOf(index) <= time[sample]) index++;
    if (time[sample] < start[within[index]]) continue;
    // A sample stands for the time until the next one, but not past the end of its slice.
    const until = Math.min(time[sample + 1], endOf(index));
    if (line[sample] < 0) unplaced[frame] += until - time[sample];
    else add(frame, line[sample], column[sample], until - time[sample]);
  }

  for (const [frame, ticksByLine] of samples.lineTicks) {
    if (!wanted[frame] || byFrame.has(frame)) continue;
    const allTicks = [...ticksByLine.values()].reduce((sum, ticks) => sum + ticks, 0) || 1;
    for (const [line, ticks] of ticksByLine) add(frame, line, -1, (unplaced[frame] * ticks) / allTicks);
  }
  return [...byFrame.values()].flatMap((sites) => [...sites.values()]);
}
