import { intList, resized } from '../columns.js';
import { TraceError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { type Frame, NONE, type SliceTable } from '../model.js';

/** Writes a `SliceTable` from opens and closes in time order. */
export class SliceWriter {
  private count = 0;
  private start: Float64Array;
  private duration: Float64Array;
  private self: Float64Array;
  private depth: Int32Array;
  private parent: Int32Array;
  private subtreeEnd: Int32Array;
  private frame: Int32Array;
  private event: Int32Array;
  private readonly roots = intList();
  private top: number = NONE;

  constructor(capacity: number) {
    this.start = new Float64Array(capacity);
    this.duration = new Float64Array(capacity);
    this.self = new Float64Array(capacity);
    this.depth = new Int32Array(capacity);
    this.parent = new Int32Array(capacity);
    this.subtreeEnd = new Int32Array(capacity);
    this.frame = new Int32Array(capacity);
    this.event = new Int32Array(capacity);
  }

  open(time: number, frame: number, event: number): void {
    if (this.count === this.start.length) this.grow();
    const row = this.count++;
    const { top } = this;
    this.start[row] = time;
    this.self[row] = 0;
    this.frame[row] = frame;
    this.event[row] = event;
    this.parent[row] = top;
    this.depth[row] = top === NONE ? 0 : this.depth[top] + 1;
    if (top === NONE) this.roots.push(row);
    this.top = row;
  }

  close(time: number): void {
    const row = this.top;
    const duration = time - this.start[row];
    this.top = this.parent[row];
    this.duration[row] = duration;
    this.self[row] += duration;
    this.subtreeEnd[row] = this.count;
    if (this.top !== NONE) this.self[this.top] -= duration;
  }

  finish(frames: readonly Frame[]): SliceTable {
    const { count } = this;
    return {
      count,
      start: this.start.subarray(0, count),
      duration: this.duration.subarray(0, count),
      self: this.self.subarray(0, count),
      depth: this.depth.subarray(0, count),
      parent: this.parent.subarray(0, count),
      subtreeEnd: this.subtreeEnd.subarray(0, count),
      frame: this.frame.subarray(0, count),
      event: this.event.subarray(0, count),
      roots: this.roots.toArray(),
      frames,
    } as unknown as SliceTable;
  }

  private grow(): void {
    if (this.count >= LIMITS.slices)
      throw new TraceError(`a thread has more than the limit of ${LIMITS.slices} calls`);
    const rows = Math.min(this.count * 4 + 16, LIMITS.slices);
    this.start = resized(this.start, rows);
    this.duration = resized(this.duration, rows);
    this.self = resized(this.self, rows);
    this.depth = resized(this.depth, rows);
    this.parent = resized(this.parent, rows);
    this.subtreeEnd = resized(this.subtreeEnd, rows);
    this.frame = resized(this.frame, rows);
    this.event = resized(this.event, rows);
  }
}
