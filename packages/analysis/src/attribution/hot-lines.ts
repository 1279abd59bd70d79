import {
  type Frame,
  type FrameId,
  type Micros,
  micros,
  type SliceId,
  type Thread,
  type TimeRange,
} from '@tracebrief/trace';
import { firstIndex } from '@tracebrief/trace/internal';
import type { Analysis } from '../analysis.js';
import { cached } from '../cached.js';
import { isInMinifiedLine } from '../code/minified.js';
import type { CodeLocation } from '../code/model.js';
import { COLUMNS } from '../code/sampled-sites.js';

export interface SampledFunction {
  /** The function that the source has at the samples' positions, at its hottest line. */
  readonly hotLine: CodeLocation;
  readonly time: Micros;
}

const MOST_SITES = 16;

/** Sampled time by position, for the samples in some calls that V8 credited to their function. */
function timeBySite(
  { samples, slices }: Thread,
  frame: FrameId,
  calls: readonly SliceId[],
  spans: readonly TimeRange[],
) {
  const { count, time, line, column } = samples;
  const sites = new Map<number, number>();
  for (const call of calls) {
    const start = Math.max(slices.start[call], spans[0].start);
    const end = Math.min(slices.start[call] + slices.duration[call], spans[spans.length - 1].end);
    for (
      let at = firstIndex(count, (sample) => time[sample] >= start);
      at < count - 1 && time[at] < end;
      at++
    ) {
      if (samples.frame[at] !== frame || line[at] < 0) continue;
      const site = line[at] * COLUMNS + column[at] + 1;
      sites.set(site, (sites.get(site) ?? 0) + Math.min(time[at + 1], end) - time[at]);
    }
  }
  const ticks = sites.size === 0 ? [...(samples.lineTicks.get(frame) ?? [])] : [];
  const self = ticks.length > 0 ? calls.reduce((sum, call) => sum + slices.self[call], 0) : 0;
  const allTicks = ticks.reduce((sum, [, count]) => sum + count, 0);
  for (const [line, count] of ticks) sites.set(line * COLUMNS, (self * count) / allTicks);
  return sites;
}

/** With no source to read, a line belongs to the function that starts nearest above it, if that one was sampled there too. */
function functionSampledAt(
  { samples, slices: { frames } }: Thread,
  url: string,
  line: number,
): Frame | undefined {
  let nearest: Frame | undefined;
  for (const [id, ticks] of samples.lineTicks) {
    const frame = frames[id];
    if (frame.url === url && frame.line <= line && frame.line > (nearest?.line ?? -1) && ticks.has(line))
      nearest = frame;
  }
  return nearest;
}

/**
 * Where in the source a function's own samples fell. That can be another function: V8 credits one that it
 * has inlined to its caller.
 */
export function sampledFunction(
  { code }: Analysis,
  thread: Thread,
  frame: FrameId,
  calls: readonly SliceId[],
  spans: readonly TimeRange[],
): SampledFunction | undefined {
  const { url, scriptId } = thread.slices.frames[frame];
  const sites = [...timeBySite(thread, frame, calls, spans)].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  const functions = new Map<
    string,
    { time: number; lines: Map<number, { at: CodeLocation; time: number }> }
  >();
  for (const [site, time] of sites.slice(0, MOST_SITES)) {
    const column = (site % COLUMNS) - 1;
    // A line alone says nothing about minified code.
    if (column < 0 && isInMinifiedLine(thread.slices.frames[frame])) continue;
    const line = Math.floor(site / COLUMNS);
    let at = code.locatePosition({ name: '', url, scriptId, line, column });
    const sampledThere =
      at.functionLine === 0 && !at.mapped ? functionSampledAt(thread, url, line) : undefined;
    if (sampledThere) at = { ...code.locate(sampledThere), line: at.line };
    const sampled = cached(functions, `${at.functionLine} ${at.file}`, () => ({ time: 0, lines: new Map() }));
    sampled.time += time;
    cached(sampled.lines, at.line, () => ({ at, time: 0 })).time += time;
  }
  const byTime = (a: { time: number }, b: { time: number }) => b.time - a.time;
  const [hottest] = [...functions.values()].sort(byTime);
  return hottest && { hotLine: [...hottest.lines.values()].sort(byTime)[0].at, time: micros(hottest.time) };
}
