import { exact } from '../events/timeline.js';
import type { FrameId, SampleTable } from '../model.js';
import type { FrameTable } from '../slices/frames.js';
import type { Profile, ProfileSource } from './profile.js';
import { IDLE, PROGRAM, StackTable } from './stacks.js';

/** A thread's samples in time order. Each lasts until the next; an idle one ends each profile. */
export interface ThreadSamples {
  readonly count: number;
  readonly time: Float64Array;
  readonly stack: Int32Array;
  readonly stacks: StackTable;
  readonly table: SampleTable;
}

/** Sample numbers in time order. Samples are nearly sorted, so insertion does it unless they prove not to be. */
function timeOrder(times: Float64Array, count: number): Int32Array {
  const order = new Int32Array(count);
  let moves = count * 16;
  for (let sample = 0; sample < count; sample++) {
    let at = sample;
    for (; at > 0 && moves > 0 && times[order[at - 1]] > times[sample]; at--, moves--)
      order[at] = order[at - 1];
    order[at] = sample;
  }
  return moves > 0 ? order : order.sort((a, b) => times[a] - times[b] || a - b);
}

interface Run {
  readonly profile: Profile;
  readonly order: Int32Array;
  readonly first: number;
  readonly last: number;
}

/** Two profilers can run at once on a thread. Of those that overlap, the fullest is kept. */
function runsInOrder(profiles: Profile[]): Run[] {
  const runs: Run[] = [];
  for (const profile of profiles.sort((a, b) => b.samples.length - a.samples.length)) {
    const times = profile.times.items;
    const order = timeOrder(times, Math.min(profile.samples.length, profile.times.length));
    if (order.length === 0) continue;
    const first = times[order[0]];
    const lastSample = times[order[order.length - 1]];
    const interval = (lastSample - first) / Math.max(1, order.length - 1);
    // Where samples were lost, the last one does not stretch to the stated end.
    const isWhole = profile.samples.length === profile.times.length && profile.end >= lastSample;
    const last = isWhole ? profile.end : lastSample + Math.round(interval);
    if (runs.every((run) => run.last <= first || last <= run.first))
      runs.push({ profile, order, first, last });
  }
  return runs.sort((a, b) => a.first - b.first);
}

function sumLineTicks(lists: Int32Array[]): Map<FrameId, Map<number, number>> {
  const byFrame = new Map<FrameId, Map<number, number>>();
  for (const items of lists) {
    for (let at = 0; at < items.length; at += 3) {
      const frame = items[at] as FrameId;
      const line = items[at + 1] - 1;
      const byLine = byFrame.get(frame) ?? new Map<number, number>();
      byFrame.set(frame, byLine.set(line, (byLine.get(line) ?? 0) + items[at + 2]));
    }
  }
  return byFrame;
}

type Columns = Record<'stack' | 'frame' | 'line' | 'column', Int32Array> & { time: Float64Array };

// Each pass over the samples is a function of its own, so that V8 optimizes it once for all threads.
function writeRun(
  { time, stack, line, column }: Columns,
  firstRow: number,
  { profile, order }: Run,
  stackOf: (nodeId: number) => number,
  origin: number,
): void {
  const [nodes, times, lines, columns] = [profile.samples, profile.times, profile.lines, profile.columns].map(
    (list) => list.toArray(),
  );
  let node = Number.NaN;
  let nodeStack = IDLE;
  for (let index = 0, row = firstRow; index < order.length; index++, row++) {
    const sample = order[index];
    if (nodes[sample] !== node) {
      node = nodes[sample];
      nodeStack = stackOf(node);
    }
    time[row] = exact(times[sample] - origin);
    stack[row] = nodeStack;
    if (sample < lines.length) line[row] = lines[sample] - 1;
    if (sample < columns.length) column[row] = columns[sample] - 1;
  }
}

function writeFrames({ stack, frame, line, column }: Columns, stacks: StackTable): void {
  const depth = stacks.depth.items;
  const frameOfStack = stacks.frame.items;
  for (let row = 0; row < stack.length; row++) {
    // A lone `(program)` between JavaScript samples is a stack that V8 failed to read, not a return.
    const isGap = stack[row] === PROGRAM && row > 0 && depth[stack[row - 1]] > 0 && depth[stack[row + 1]] > 0;
    if (isGap) {
      stack[row] = stack[row - 1];
      line[row] = line[row - 1];
      column[row] = column[row - 1];
    }
    frame[row] = frameOfStack[stack[row]];
  }
}

export function readThreadSamples(
  sources: readonly ProfileSource[],
  frames: FrameTable,
  origin: number,
): ThreadSamples {
  const runs = runsInOrder(sources.map((source) => source.read(frames)));
  const count = runs.reduce((sum, run) => sum + run.order.length + 1, 0);
  const time = new Float64Array(count);
  const stack = new Int32Array(count);
  const frame = new Int32Array(count);
  const line = new Int32Array(count).fill(-1);
  const column = new Int32Array(count).fill(-1);
  const columns = { time, stack, frame, line, column };
  const stacks = new StackTable();

  let row = 0;
  for (const run of runs) {
    writeRun(columns, row, run, stacks.addProfile(run.profile), origin);
    row += run.order.length;
    time[row] = exact(run.last - origin);
    stack[row++] = IDLE;
  }
  writeFrames(columns, stacks);

  let lineTicks: SampleTable['lineTicks'] | undefined;
  const ticks = runs.map(({ profile }) => profile.lineTicks.toArray());
  const table = {
    count,
    time,
    frame,
    line,
    column,
    stack,
    stacks: { parent: stacks.parent.items, frame: stacks.frame.items },
    get lineTicks() {
      lineTicks ??= sumLineTicks(ticks);
      return lineTicks;
    },
  };
  return { count, time, stack, stacks, table: table as unknown as SampleTable };
}
