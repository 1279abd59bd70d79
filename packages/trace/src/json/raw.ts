import type { NumberList } from '../columns.js';
import type { Untrusted } from '../model.js';
import {
  CLOSE_ARRAY,
  CLOSE_OBJECT,
  COLON,
  COMMA,
  type JsonBytes,
  OPEN_ARRAY,
  OPEN_OBJECT,
  parseJson,
  QUOTE,
  skipSpace,
  skipString,
  ZERO,
} from './tokens.js';

/**
 * Calls `visit` for each member of the object at `position`, or each item of the array, and returns the
 * position after it. `visit` gets the value's position, and its key's, and returns the position after the value.
 */
export function walk(
  json: JsonBytes,
  position: number,
  visit: (valueAt: number, keyAt: number, keyEnd: number) => number,
): number {
  const { view } = json;
  const open = view.getUint8(position);
  if (open !== OPEN_OBJECT && open !== OPEN_ARRAY) return json.skipValue(position);
  let at = skipSpace(view, position + 1);
  for (
    let byte = view.getUint8(at);
    byte !== CLOSE_OBJECT && byte !== CLOSE_ARRAY;
    byte = view.getUint8(at)
  ) {
    const keyAt = at;
    let keyEnd = at;
    if (open === OPEN_OBJECT) {
      if (byte !== QUOTE) break;
      keyEnd = skipString(view, at);
      at = skipSpace(view, keyEnd);
      if (view.getUint8(at) !== COLON) break;
      at = skipSpace(view, at + 1);
    }
    at = skipSpace(view, visit(at, keyAt, keyEnd));
    if (view.getUint8(at) !== COMMA) break;
    at = skipSpace(view, at + 1);
  }
  // Also steps out of a container whose inside is damaged.
  return at >= json.end ? json.end : json.skipNested(at, 1);
}

/** Whether the quoted key that `walk` found is this ASCII name. */
export function isKey({ view }: JsonBytes, keyAt: number, keyEnd: number, name: string): boolean {
  if (keyEnd - keyAt !== name.length + 2) return false;
  for (let index = 0; index < name.length; index++) {
    if (view.getUint8(keyAt + 1 + index) !== name.charCodeAt(index)) return false;
  }
  return true;
}

/** Appends the numbers of the array at `position`, with 0 for an item that is not a number. */
export function readNumbers(
  json: JsonBytes,
  position: number,
  list: NumberList<Int32Array | Float64Array>,
): number {
  const { view, number } = json;
  if (view.getUint8(position) !== OPEN_ARRAY) return json.skipValue(position);
  let at = skipSpace(view, position + 1);
  let { items, length } = list;
  while (view.getUint8(at) !== CLOSE_ARRAY) {
    at = skipSpace(view, json.readNumber(at));
    if (length === items.length) items = list.grow();
    items[length++] = number[0] || 0;
    if (view.getUint8(at) !== COMMA) break;
    at = skipSpace(view, at + 1);
  }
  list.length = length;
  return at >= json.end ? json.end : json.skipNested(at, 1);
}

const EXACT_DIGITS = 15;

/** A JSON value left as bytes, so that one part of it can be read without parsing the rest. */
export class RawJson {
  private members: Map<string, RawJson> | undefined;

  constructor(
    readonly json: JsonBytes,
    readonly start: number,
    readonly end: number,
  ) {}

  parse<Shape>(): Untrusted<Shape> | undefined {
    return parseJson(this.json.bytes, this.start, this.end) as Untrusted<Shape> | undefined;
  }

  /** Undefined unless the value is a string. */
  text(): string | undefined {
    return this.json.bytes[this.start] === QUOTE ? this.parse<string>() : undefined;
  }

  /** The value of plain digits, few enough to be exact. An event's id is stored with nothing after it to end them. */
  digits(): number | undefined {
    if (this.end - this.start > EXACT_DIGITS) return undefined;
    let value = 0;
    for (let at = this.start; at < this.end; at++) {
      const digit = this.json.bytes[at] - ZERO;
      if (digit >>> 0 > 9) return undefined;
      value = value * 10 + digit;
    }
    return value;
  }

  /** NaN unless the value is a number, or a string that holds one. */
  number(): number {
    this.json.readNumber(this.start);
    return this.json.number[0];
  }

  get(key: string): RawJson | undefined {
    if (!this.members) {
      const members = new Map<string, RawJson>();
      this.forEachChild(OPEN_OBJECT, (child, keyAt, keyEnd) => {
        members.set(String(parseJson(this.json.bytes, keyAt, keyEnd)), child);
      });
      this.members = members;
    }
    return this.members.get(key);
  }

  /** Empty unless the value is an array. */
  items(): RawJson[] {
    const items: RawJson[] = [];
    this.forEachChild(OPEN_ARRAY, (child) => items.push(child));
    return items;
  }

  private forEachChild(open: number, visit: (child: RawJson, keyAt: number, keyEnd: number) => void): void {
    const { json } = this;
    if (json.bytes[this.start] !== open) return;
    walk(json, this.start, (valueAt, keyAt, keyEnd) => {
      const after = json.skipValue(valueAt);
      visit(new RawJson(json, valueAt, after), keyAt, keyEnd);
      return after;
    });
  }
}

/** The fields of a JSON object, wherever they are kept. */
export type RawFields = Pick<RawJson, 'get'>;

/** A finite number, also from a string that holds one. */
export function numberOf(value: unknown, fallback: number): number {
  const number = typeof value === 'string' && value ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : fallback;
}
