import {
  type Frame,
  type FrameId,
  type Micros,
  micros,
  type SliceId,
  type Thread,
  type TimeRange,
} from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { cached } from '../cached.js';
import { isInMinifiedLine } from '../code/minified.js';
import type { CodeLocation } from '../code/model.js';
import { sampledSites } from '../code/sampled-sites.js';

export interface SampledFunction {
  /** The function that the source has at the samples' positions, at its hottest line. */
  readonly hotLine: CodeLocation;
  readonly time: Micros;
}

const MOST_SITES = 16;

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
  const { frames } = thread.slices;
  const wanted = new Uint8Array(frames.length).fill(1, frame, frame + 1);
  const window = { start: spans[0].start, end: spans[spans.length - 1].end };
  const sites = sampledSites(thread, wanted, calls, window).sort(
    (a, b) => b.time - a.time || a.line - b.line || a.column - b.column,
  );
  const functions = new Map<
    string,
    { time: number; lines: Map<number, { at: CodeLocation; time: number }> }
  >();
  for (const { time, ...site } of sites.slice(0, MOST_SITES)) {
    const { url, line, column } = site;
    // A line alone says nothing about minified code.
    if (column < 0 && isInMinifiedLine(frames[frame])) continue;
    let at = code.locatePosition(site);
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
