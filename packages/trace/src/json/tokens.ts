// Steps over JSON in bytes. Each function takes a position and returns the position after what it skipped.
// None checks bounds: the data is followed by `padding`, a run of quotes at which every loop stops.

export const QUOTE = 0x22;
export const COMMA = 0x2c;
export const COLON = 0x3a;
export const OPEN_ARRAY = 0x5b;
export const CLOSE_ARRAY = 0x5d;
export const OPEN_OBJECT = 0x7b;
export const CLOSE_OBJECT = 0x7d;
export const ZERO = 0x30;
export const PADDING = 16;

const SPACE = 0x20;
const BACKSLASH = 0x5c;
const MINUS = 0x2d;
/** Turns `[` into `{` and `]` into `}`. */
const BRACE_BIT = 0x20;

export function pad(bytes: Uint8Array, end: number): void {
  bytes.fill(QUOTE, end, end + PADDING);
}

export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export function skipSpace(view: DataView, position: number): number {
  let at = position;
  while (view.getUint8(at) <= SPACE) at++;
  return at;
}

/** From an opening quote. Tests four bytes at a time for a quote, which an odd run of backslashes escapes. */
export function skipString(view: DataView, position: number): number {
  let at = position + 1;
  for (;;) {
    const quotes = view.getInt32(at, true) ^ 0x22222222;
    const found = (quotes - 0x01010101) & ~quotes & 0x80808080;
    if (found === 0) {
      at += 4;
    } else {
      at += (31 - Math.clz32(found & -found)) >> 3;
      let before = at - 1;
      while (view.getUint8(before) === BACKSLASH) before--;
      if ((at++ - before) & 1) return at;
    }
  }
}

/** A number, `true`, `false` or `null`. */
export function skipScalar(view: DataView, position: number): number {
  let at = position;
  for (let byte = view.getUint8(at); byte > COMMA || byte === 0x2b; byte = view.getUint8(++at)) {
    if (byte === COLON || (byte | BRACE_BIT) === CLOSE_OBJECT) break;
  }
  return at;
}

const decoder = new TextDecoder();

/** The value in a range of bytes, or undefined where it is damaged. */
export function parseJson(bytes: Uint8Array, start: number, end: number): unknown {
  try {
    return JSON.parse(decoder.decode(bytes.subarray(start, end)));
  } catch {
    return undefined;
  }
}

/** Bytes of JSON, with the scratch state that stepping over values needs. */
export class JsonBytes {
  view: DataView;
  /** The result of `readNumber`. A typed array holds it without allocating. */
  readonly number = new Float64Array(1);
  /** Where `skipNested` ran out of data, how deep it was there, and the deepest that it has been. */
  resumeAt = 0;
  resumeDepth = 0;
  deepest = 0;

  constructor(
    public bytes: Uint8Array,
    public end: number,
  ) {
    this.view = viewOf(bytes);
  }

  /** Returns a position past `end` when the data ends inside the value. */
  skipValue(position: number): number {
    const byte = this.view.getUint8(position);
    if (byte === QUOTE) return skipString(this.view, position);
    return (byte | BRACE_BIT) === OPEN_OBJECT
      ? this.skipNested(position, 0)
      : skipScalar(this.view, position);
  }

  /** Skips to where `openDepth` brackets, or else the first one met, are closed. */
  skipNested(position: number, openDepth: number): number {
    const { view, end } = this;
    let depth = openDepth;
    let at = position;
    for (;;) {
      const byte = view.getUint8(at);
      if (byte === QUOTE) {
        this.resumeAt = at;
        this.resumeDepth = depth;
        at = skipString(view, at);
        if (at > end) return at;
      } else {
        at++;
        if ((byte | BRACE_BIT) === CLOSE_OBJECT) {
          if (--depth === 0) return at;
        } else if ((byte | BRACE_BIT) === OPEN_OBJECT && ++depth > this.deepest) {
          this.deepest = depth;
        }
      }
    }
  }

  /** Reads any value into `number`: a number, a number in a string as Hermes writes them, or else NaN. */
  readNumber(position: number): number {
    const { view } = this;
    const sign = view.getUint8(position) === MINUS ? -1 : 1;
    const first = position + (sign >>> 31);
    let at = first;
    let value = 0;
    let byte = view.getUint8(at);
    for (; (byte - ZERO) >>> 0 < 10; byte = view.getUint8(++at)) {
      value = value * 10 + (byte - ZERO);
    }
    if (at === first || byte === 0x2e || (byte | 0x20) === 0x65 || value > Number.MAX_SAFE_INTEGER) {
      return this.readUnusualNumber(position);
    }
    this.number[0] = value * sign;
    return at;
  }

  private readUnusualNumber(position: number): number {
    const after = this.skipValue(position);
    const value = after > this.end ? undefined : parseJson(this.bytes, position, after);
    const number =
      typeof value === 'number' || (typeof value === 'string' && value) ? Number(value) : Number.NaN;
    this.number[0] = Number.isFinite(number) ? number : Number.NaN;
    return after;
  }
}
