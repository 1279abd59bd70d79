import type { EventStore } from '../events/store.js';
import { type FrameId, NONE, type SliceTable } from '../model.js';
import { GARBAGE_COLLECTOR, IDLE, PROGRAM } from '../samples/stacks.js';
import type { ThreadSamples } from '../samples/thread-samples.js';
import { isCollection, isLeaf, isTask } from './event-roles.js';
import type { FrameTable } from './frames.js';
import type { Spans } from './nesting.js';
import { SliceWriter } from './writer.js';

const OTHER = 0;
const TASK = 1;
const LEAF = 2;
const COLLECTION = 3;

/**
 * Sweeps a thread's events and samples in time order into one tree. A sampled function opens at the first
 * sample that holds it and closes at the first that does not. Events have exact times, so they win: one
 * closes the functions opened inside it, and holds open the functions that called it.
 */
export class SampleMerger {
  private readonly writer: SliceWriter;
  private readonly roles: Uint8Array;
  /** The stacks of the open functions, by depth. `path[0]` is the empty stack. */
  private readonly path = [IDLE];
  private readonly opening: number[] = [];
  /** Per open event: its span, and how many functions it holds open. */
  private readonly openSpans: number[] = [];
  private readonly heldDepths = [0];
  private nextSample = 0;
  /** Stacks with a frame for the collector or the program on top, by the stack under it. */
  private readonly extraStacks = new Map<number, number>();

  constructor(
    private readonly store: EventStore,
    private readonly spans: Spans,
    private readonly samples: ThreadSamples,
    private readonly frames: FrameTable,
  ) {
    this.writer = new SliceWriter(spans.count + samples.count + samples.stacks.depth.length * 4);
    this.roles = Uint8Array.from(store.types, (type) =>
      isTask(type) ? TASK : isCollection(type) ? COLLECTION : isLeaf(type) ? LEAF : OTHER,
    );
  }

  merge(frameOfEvent: (row: number) => FrameId): SliceTable {
    const { spans, openSpans, heldDepths, writer } = this;
    for (let span = 0; span < spans.count; span++) {
      const time = spans.start[span];
      this.advanceTo(time);
      if (this.samples.count > 0) this.settleCallers(span);
      writer.open(time, frameOfEvent(spans.row[span]), spans.row[span]);
      openSpans.push(span);
      heldDepths.push(this.path.length - 1);
    }
    this.advanceTo(Number.POSITIVE_INFINITY);
    return writer.finish(this.frames.frames);
  }

  /** Closes the events that end by `time`, and applies the samples before it. */
  private advanceTo(time: number): void {
    const { openSpans, heldDepths } = this;
    while (openSpans.length > 0) {
      const start = this.spans.start[openSpans[openSpans.length - 1]];
      const end = this.spans.end[openSpans[openSpans.length - 1]];
      if (end > time) break;
      this.applySamplesBefore(end);
      this.closeFunctions(heldDepths.pop() as number, end);
      openSpans.pop();
      this.writer.close(end);
      // Its callers were held open, and no further sample may come to close them.
      const isIdle = this.nextSample > 0 && this.samples.stack[this.nextSample - 1] === IDLE;
      if (isIdle && this.samples.time[this.nextSample - 1] >= start)
        this.closeFunctions(heldDepths[heldDepths.length - 1], end);
    }
    this.applySamplesBefore(time);
  }

  private applySamplesBefore(limit: number): void {
    const { count, time, stack } = this.samples;
    let previous = NONE;
    let sample = this.nextSample;
    for (; sample < count && time[sample] < limit; sample++) {
      if (stack[sample] === previous) continue;
      previous = stack[sample];
      this.moveTo(previous > GARBAGE_COLLECTOR ? previous : this.standIn(previous), time[sample]);
    }
    this.nextSample = sample;
  }

  /** The stack to show for a sample that holds none. */
  private standIn(special: number): number {
    const hasEvents = this.spans.count > 0;
    if (special === IDLE || (special === PROGRAM && hasEvents)) return IDLE;
    if (special === PROGRAM) return this.withFrame(PROGRAM, '(program)');
    // V8 drops the stack while it collects, but the function that allocated is still running.
    const current = this.path[this.path.length - 1];
    const span = this.openSpans.at(-1);
    if (hasEvents && (current === IDLE || (span !== undefined && this.roleOf(span) === COLLECTION)))
      return current;
    const { frame } = this.samples.stacks;
    const name = this.frames.frames[frame.items[current]]?.name;
    if (name === '(garbage collector)') return current;
    return this.withFrame(name === '(program)' ? IDLE : current, '(garbage collector)');
  }

  private withFrame(under: number, name: string): number {
    let stack = this.extraStacks.get(under);
    if (stack === undefined) {
      stack = this.samples.stacks.add(under, this.frames.idOf({ kind: 'function', name }));
      this.extraStacks.set(under, stack);
    }
    return stack;
  }

  /** Decides which functions called an event, since the last sample before it may be out of date. */
  private settleCallers(span: number): void {
    const { spans, samples, nextSample } = this;
    const time = spans.start[span];
    const role = this.roleOf(span);
    const held = this.heldDepths[this.heldDepths.length - 1];
    const hasSample = nextSample < samples.count && samples.time[nextSample] < spans.end[span];
    const inside = hasSample ? samples.stack[nextSample] : GARBAGE_COLLECTOR;
    if (role === TASK) {
      this.closeFunctions(held, time);
    } else if (inside === GARBAGE_COLLECTOR) {
      const top = this.frames.frames[samples.stacks.frame.items[this.path[this.path.length - 1]]];
      if (top?.name === '(garbage collector)')
        this.closeFunctions(Math.max(held, this.path.length - 2), time);
    } else if (
      role !== OTHER &&
      !(span + 1 < spans.count && spans.start[span + 1] <= samples.time[nextSample])
    ) {
      if (inside !== PROGRAM || role !== COLLECTION) this.moveTo(inside, time);
    } else {
      this.closeFunctions(this.sharedDepth(inside), time);
      this.opening.length = 0;
    }
  }

  private moveTo(stack: number, time: number): void {
    const { opening, path } = this;
    this.closeFunctions(this.sharedDepth(stack), time);
    const frame = this.samples.stacks.frame.items;
    while (opening.length > 0) {
      const next = opening.pop() as number;
      path.push(next);
      this.writer.open(time, frame[next], NONE);
    }
  }

  /** How many open functions a stack keeps. Leaves the rest of the stack in `opening`, innermost first. */
  private sharedDepth(stack: number): number {
    const { path, opening } = this;
    const parent = this.samples.stacks.parent.items;
    const held = this.heldDepths[this.heldDepths.length - 1];
    let depth = this.samples.stacks.depth.items[stack];
    for (
      let at = stack;
      depth > held && (depth >= path.length || path[depth] !== at);
      at = parent[at], depth--
    ) {
      opening.push(at);
    }
    // Some profilers give a function a node for each line that it calls from. It is still one call.
    const frame = this.samples.stacks.frame.items;
    while (
      opening.length > 0 &&
      depth + 1 < path.length &&
      frame[path[depth + 1]] === frame[opening[opening.length - 1]]
    ) {
      path[++depth] = opening.pop() as number;
    }
    return Math.max(depth, held);
  }

  private closeFunctions(depth: number, time: number): void {
    const { path } = this;
    while (path.length - 1 > depth) {
      path.pop();
      this.writer.close(time);
    }
  }

  private roleOf(span: number): number {
    return this.roles[this.store.type[this.spans.row[span]]];
  }
}
