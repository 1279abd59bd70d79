import { firstIndex, lazy } from '@tracebrief/trace/internal';
import { cached } from '../cached.js';

/** A segment's row: the five numbers of the format, then its generated line and how many of the five it gave. */
const COLUMN = 0;
const SOURCE = 1;
const SOURCE_LINE = 2;
const SOURCE_COLUMN = 3;
const NAME = 4;
const LINE = 5;
const GIVEN = 6;
const ROW = 7;

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
/** The value in `DIGITS` of a comma. A semicolon's is one more. */
const COMMA = 64;
const DIGITS = new Uint8Array(128);
for (const [value, digit] of [...`${BASE64},;`].entries()) DIGITS[digit.charCodeAt(0)] = value;

/** Lines and columns count from 0. */
interface Segment {
  readonly generatedLine: number;
  readonly generatedColumn: number;
  /** Indexes into the map's `sources` and `names`, or -1. */
  readonly source: number;
  readonly name: number;
  readonly line: number;
  readonly column: number;
}

/**
 * Fills `rows` and returns the length used. Commas and semicolons share a branch: a bundle's first semicolon
 * comes late, and would discard the optimized loop.
 */
function decode(text: string, rows: Int32Array, digits: Uint8Array): number {
  let row = 0;
  for (let at = 0, field = 0, value = 0, shift = 0; at < text.length; at++) {
    const digit = digits[text.charCodeAt(at) & 127];
    if (digit >= COMMA) {
      if (field > 0) {
        rows[row + GIVEN] = field;
        // The next segment's numbers are differences from these.
        for (const end = row + ROW; row < end; row++) rows[row + ROW] = rows[row];
      }
      const newLines = digit - COMMA;
      rows[row + LINE] += newLines;
      rows[row + COLUMN] *= 1 - newLines;
      field = 0;
    } else {
      value |= (digit & 31) << shift;
      shift += 5;
      if (digit > 31) continue;
      if (field <= NAME) rows[row + field++] += value & 1 ? -(value >>> 1) : value >>> 1;
      value = shift = 0;
    }
  }
  return row;
}

/**
 * A map's `mappings` in one typed array. @jridgewell/trace-mapping makes an array for each segment, which on
 * real bundles takes 2 to 4 times as long, and adds 10 to 70 ms to a `brief`.
 */
export class Mappings {
  readonly #rows: Int32Array;
  readonly #bySource = lazy(() => this.#groupBySource());
  readonly count: number;

  constructor(text: string) {
    const fill = (count: number) => {
      const rows = new Int32Array((count + 1) * ROW);
      return { rows, count: decode(`${text};`, rows, DIGITS) / ROW };
    };
    // A segment with a source takes five characters or more. Many without one take a second pass.
    const room = Math.ceil(text.length / 4);
    const first = fill(room);
    this.count = first.count;
    this.#rows = (first.count > room ? fill(first.count) : first).rows;
  }

  /** The index of the first segment past a generated position. */
  indexAfter(line: number, column: number): number {
    const rows = this.#rows;
    return firstIndex(
      this.count,
      (at) => (rows[at * ROW + LINE] - line || rows[at * ROW + COLUMN] - column) > 0,
    );
  }

  at(index: number): Segment {
    const rows = this.#rows;
    const row = index * ROW;
    return {
      generatedLine: rows[row + LINE],
      generatedColumn: rows[row + COLUMN],
      source: rows[row + GIVEN] > SOURCE_COLUMN ? rows[row + SOURCE] : -1,
      name: rows[row + GIVEN] > NAME ? rows[row + NAME] : -1,
      line: rows[row + SOURCE_LINE],
      column: rows[row + SOURCE_COLUMN],
    };
  }

  /** Undefined unless there is such a segment and it is on this generated line. */
  onLine(index: number, line: number): Segment | undefined {
    return index < this.count && this.#rows[index * ROW + LINE] === line ? this.at(index) : undefined;
  }

  /** The indexes of the segments that point into a source. */
  ofSource(source: number): number[] {
    return this.#bySource().get(source) ?? [];
  }

  #groupBySource(): Map<number, number[]> {
    const rows = this.#rows;
    const groups = new Map<number, number[]>();
    const create = () => [];
    for (let index = 0, row = 0; index < this.count; index++, row += ROW) {
      if (rows[row + GIVEN] > SOURCE_COLUMN) cached(groups, rows[row + SOURCE], create).push(index);
    }
    return groups;
  }
}
