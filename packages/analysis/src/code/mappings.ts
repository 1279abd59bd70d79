import { decode, type SourceMapSegment } from '@jridgewell/sourcemap-codec';
import { firstIndex } from '@tracebrief/trace';
import { cached } from '../cached.js';

const BLOCK_LENGTH = 64;
const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
/** The value in `DIGITS` of a comma. A semicolon's is one more. */
const COMMA = BASE64.length;
const DIGITS = new Uint8Array(128);
for (const [value, digit] of [...`${BASE64},;`].entries()) DIGITS[digit.charCodeAt(0)] = value;

/**
 * A checkpoint is the five running totals that a map's numbers are differences from (column, source, original
 * line, original column, name), then the generated line and the offset in the text at which they hold.
 */
const COLUMN = 0;
const LINE = 5;
const OFFSET = 6;
const CHECKPOINT = 7;

/**
 * Writes a checkpoint after the first comma past each block's length, and returns the offset of the one after the last.
 * Commas and semicolons share a branch: a bundle's first semicolon comes late, and would discard the optimized loop.
 */
function skim(text: string, checkpoints: Int32Array, digits: Uint8Array): number {
  let row = CHECKPOINT;
  let blockEnd = BLOCK_LENGTH;
  for (let at = 0, field = 0, value = 0, shift = 0; at < text.length; at++) {
    const digit = digits[text.charCodeAt(at) & 127];
    if (digit >= COMMA) {
      const newLines = digit - COMMA;
      checkpoints[row + LINE] += newLines;
      checkpoints[row + COLUMN] *= 1 - newLines;
      field = 0;
      if (at < blockEnd || newLines > 0) continue;
      blockEnd = at + BLOCK_LENGTH;
      checkpoints[row + OFFSET] = at + 1;
      for (const end = row + CHECKPOINT; row < end; row++) checkpoints[row + CHECKPOINT] = checkpoints[row];
    } else {
      value |= (digit & 31) << shift;
      shift += 5;
      if (digit > 31) continue;
      if (field < LINE) checkpoints[row + field++] += value & 1 ? -(value >>> 1) : value >>> 1;
      value = shift = 0;
    }
  }
  return row;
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
    this.#count = skim(text, this.#checkpoints, DIGITS) / CHECKPOINT;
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
