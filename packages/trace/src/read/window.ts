import { TraceError } from '../errors.js';
import { RawJson } from '../json/raw.js';
import { CLOSE_ARRAY, JsonBytes, PADDING, pad, viewOf } from '../json/tokens.js';
import { LIMITS } from '../limits.js';

/** Small enough to stay in the processor's cache between being copied and being scanned. */
export const PIECE_BYTES = 2 ** 19;
const LARGE_VALUE = 2 * PIECE_BYTES;

/** A value in bytes of its own, with `unclosed` brackets added at its end. */
export function copyOfValue(value: Uint8Array, unclosed = 0): RawJson {
  const end = value.length + unclosed;
  const bytes = new Uint8Array(end + PADDING);
  bytes.set(value);
  bytes.fill(CLOSE_ARRAY, value.length, end);
  pad(bytes, end);
  return new RawJson(new JsonBytes(bytes, end), 0, end);
}

/** The part of a file that has arrived and is not yet read. */
export class FileWindow {
  readonly json = new JsonBytes(new Uint8Array(PADDING), 0);
  /** The first unread byte of `json`. */
  position = 0;
  /** The file offset of `json.bytes[0]`. */
  offset = 0;

  /** `size` is how many bytes are expected at least, or 0. */
  constructor(private readonly size: number) {}

  get unread(): number {
    return this.json.end - this.position;
  }

  append(piece: Uint8Array): void {
    const { json, unread } = this;
    if (unread > LIMITS.valueBytes) throw new TraceError('one JSON value is over the limit of 1 GB');
    const needed = unread + piece.length;
    if (needed + PADDING > json.bytes.length) {
      // Memory that is never written costs nothing, so a large value gets room for all that may follow.
      const rest = needed > LARGE_VALUE ? this.size - this.offset - this.position : 0;
      this.moveUnreadTo(
        new Uint8Array(Math.min(Math.max(needed * 2, rest), LIMITS.valueBytes + PIECE_BYTES) + PADDING),
      );
    } else if (this.position > 0) {
      this.moveUnreadTo(json.bytes);
    }
    json.bytes.set(piece, unread);
    json.end = needed;
    pad(json.bytes, needed);
  }

  /** Reads the value that ends at `end`. A large one keeps the buffer that it is in, which spares copying it. */
  takeValue(end: number): RawJson {
    const { bytes } = this.json;
    const start = this.position;
    this.position = end;
    if (end - start <= LARGE_VALUE) return copyOfValue(bytes.subarray(start, end));
    this.moveUnreadTo(new Uint8Array(this.unread + PADDING));
    pad(bytes, end);
    return new RawJson(new JsonBytes(bytes, end), start, end);
  }

  private moveUnreadTo(bytes: Uint8Array): void {
    const { json, position, unread } = this;
    bytes.set(json.bytes.subarray(position, json.end));
    pad(bytes, unread);
    json.bytes = bytes;
    json.view = viewOf(bytes);
    json.end = unread;
    this.offset += position;
    this.position = 0;
  }
}
