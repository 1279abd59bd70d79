import { decode, type SourceMapSegment } from '@jridgewell/sourcemap-codec';
import { firstIndex } from '@tracebrief/trace';
import { cached } from '../cached.js';

const BLOCK_LENGTH = 64;
const COMMA = 0x2c;
const SEMICOLON = 0x3b;
const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const DIGITS = new Uint8Array(128);
for (let digit = 0; digit < BASE64.length; digit++) DIGITS[BASE64.charCodeAt(digit)] = digit;

/**
 * A checkpoint is the five running totals that a map's numbers are differences from (column, source, original
 * line, original column, name), then the generated line and the offset in the text at which they hold.
 */
const COLUMN = 0;
const LINE = 5;
const OFFSET = 6;
const CHECKPOINT = 7;

/** Writes a checkpoint after the first comma past each block's length, and returns how many there are. */
function skim(text: string, checkpoints: Int32Array, digits: Uint8Array): number {
  let row = CHECKPOINT;
  let blockEnd = BLOCK_LENGTH;
  for (let at = 0, field = 0, value = 0, shift = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === COMMA) {
      field = 0;
      if (at < blockEnd) continue;
      blockEnd = at + BLOCK_LENGTH;
      checkpoints[row + OFFSET] = at + 1;
      for (const end = row + CHECKPOINT; row < end; row++) checkpoints[row + CHECKPOINT] = checkpoints[row];
    } else if (code === SEMICOLON) {
      field = checkpoints[row + COLUMN] = 0;
      checkpoints[row + LINE]++;
    } else {
      const digit = digits[code & 127];
      value |= (digit & 31) << shift;
      shift += 5;
      if (digit > 31) continue;
      if (field < LINE) checkpoints[row + field++] += value & 1 ? -(value >>> 1) : value >>> 1;
      value = shift = 0;
    }
  }
  return row / CHECKPOINT;
}

/**
 * A map's `mappings`, of which only the blocks that lookups fall in are decoded. A bundle has a hundred
 * thousand segments or more, and making an array of each takes several times as long as stepping over them.
 */
export class Mappings {
  readonly #checkpoints: Int32Array;
  readonly #count: number;
  readonly #blocks = new Map<number, SourceMapSegment[][]>();

  constructor(readonly text: string) {
    this.#checkpoints = new Int32Array((Math.ceil(text.length / BLOCK_LENGTH) + 2) * CHECKPOINT);
    this.#count = skim(text, this.#checkpoints, DIGITS);
  }

  /** The segment that covers a generated position or, with a `step` of 1, the next one on its line. */
  segmentAt(line: number, column: number, step: number): SourceMapSegment | undefined {
    const checkpoints = this.#checkpoints;
    // A checkpoint stands at the last segment of the block before it.
    const isPast = (at: number) =>
      (checkpoints[at * CHECKPOINT + LINE] - line || checkpoints[at * CHECKPOINT + COLUMN] - column) > 0;
    const block = Math.max(0, firstIndex(this.#count, isPast) - 1);
    const next = this.#firstAfter(block, line, column);
    if (step > 0) return this.#segment(block, line, next);
    return next > 0 ? this.#segment(block, line, next - 1) : this.#segment(block - 1, line, -1);
  }

  /** The column that a block's columns on a line count from. */
  #firstColumn(block: number, line: number): number {
    const row = block * CHECKPOINT;
    return this.#checkpoints[row + LINE] === line ? this.#checkpoints[row + COLUMN] : 0;
  }

  #firstAfter(block: number, line: number, column: number): number {
    const segments = this.#decode(block, line);
    const relative = column - this.#firstColumn(block, line);
    return firstIndex(segments.length, (at) => segments[at][0] > relative);
  }

  #segment(block: number, line: number, index: number): SourceMapSegment | undefined {
    const segment = block < 0 ? undefined : this.#decode(block, line).at(index);
    const base = (field: number) =>
      field === COLUMN ? this.#firstColumn(block, line) : this.#checkpoints[block * CHECKPOINT + field];
    return segment?.map((value, field) => value + base(field)) as SourceMapSegment | undefined;
  }

  /** A block's segments on one line, counted from its checkpoint. */
  #decode(block: number, line: number): SourceMapSegment[] {
    const row = block * CHECKPOINT;
    const lines = cached(this.#blocks, block, () => {
      const end = block + 1 < this.#count ? this.#checkpoints[row + CHECKPOINT + OFFSET] - 1 : undefined;
      return decode(this.text.slice(this.#checkpoints[row + OFFSET], end));
    });
    return lines[line - this.#checkpoints[row + LINE]] ?? [];
  }
}
