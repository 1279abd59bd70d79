import { TraceError } from '../errors.js';
import type { EventStore } from '../events/store.js';
import type { RawJson } from '../json/raw.js';
import {
  CLOSE_OBJECT,
  COLON,
  COMMA,
  type JsonBytes,
  OPEN_ARRAY,
  OPEN_OBJECT,
  pad,
  parseJson,
  QUOTE,
  skipSpace,
  skipString,
} from '../json/tokens.js';
import { LIMITS } from '../limits.js';
import type { FileLayout } from '../model.js';
import { EventScanner } from './event-scanner.js';
import { metadataPlace } from './layout.js';
import { emptyFile, heapSnapshot, unknownBytes } from './other-formats.js';
import { copyOfValue, FileWindow, PIECE_BYTES } from './window.js';

export interface ScannedFile {
  readonly store: EventStore;
  /** The top-level fields other than the events. */
  readonly fields: ReadonlyMap<string, RawJson>;
  readonly hasEventArray: boolean;
  readonly bytes: number;
  readonly layout: FileLayout;
  /** The data ended before the JSON did. */
  readonly cutOff: boolean;
}

const HEAD_BYTES = 64;

/** Takes a file's bytes in chunks of any size. Holds only the value that is still incomplete. */
export class FileScanner {
  private readonly window: FileWindow;
  private readonly json: JsonBytes;
  private readonly events: EventScanner;
  private readonly fields = new Map<string, RawJson>();
  private state: 'start' | 'key' | 'value' | 'events' | 'done' = 'start';
  /** Scanning waits for this many unread bytes, so that one huge string is not rescanned for every chunk. */
  private wanted = HEAD_BYTES;
  private head = new Uint8Array(0);
  private isBareArray = false;
  private hasEventArray = false;
  private key = '';
  /** How far into a top-level value the scan has got, and how deep it is there. */
  private valueScanned = 0;
  private valueDepth = 0;
  /** File offsets: the opening bracket, the value of `metadata`, and the end of the last whole value. */
  private jsonStart = 0;
  private metadataStart: number | undefined;
  private wholeUpTo = 0;

  /** `size` is how many bytes are expected at least, or 0. */
  constructor(size: number, keepsScreenshots = false) {
    this.window = new FileWindow(size);
    this.json = this.window.json;
    this.events = new EventScanner(this.json, keepsScreenshots);
    this.events.store.expect(size);
  }

  push(chunk: Uint8Array): void {
    for (let from = 0; from < chunk.length; from += PIECE_BYTES) {
      this.window.append(chunk.subarray(from, from + PIECE_BYTES));
      if (this.window.unread >= this.wanted) this.scan();
    }
  }

  finish(): ScannedFile {
    this.scan();
    if (this.state === 'start') throw emptyFile();
    // The array form may end after any event, with no bracket.
    const isComplete = this.state === 'done' || (this.isBareArray && this.window.unread === 0);
    if (this.state === 'value') this.keepCutValue();
    const { fields, hasEventArray } = this;
    return {
      store: this.events.store,
      fields,
      hasEventArray,
      bytes: this.window.offset + this.json.end,
      layout: this.layout(),
      cutOff: !isComplete,
    };
  }

  private layout(): FileLayout {
    const { metadataStart } = this;
    const metadata = this.fields.get('metadata');
    return {
      form: this.isBareArray ? 'array' : 'object',
      start: this.jsonStart,
      end: this.wholeUpTo,
      closers: this.state === 'events' ? ']}' : '}',
      metadata: (name) =>
        metadata && metadataStart ? metadataPlace(metadata, metadataStart, name) : undefined,
    };
  }

  private scan(): void {
    const { json } = this;
    pad(json.bytes, json.end);
    do this.window.position = skipSpace(json.view, this.window.position);
    while (this.window.position < json.end && this.step());
    const { unread } = this.window;
    this.wanted = Math.min(unread + (unread - this.valueScanned), LIMITS.valueBytes);
  }

  /** Returns false when it needs more data. */
  private step(): boolean {
    switch (this.state) {
      case 'start':
        return this.scanStart();
      case 'key':
        return this.scanKey();
      case 'value':
        return this.scanValue();
      case 'events':
        return this.scanEvents();
      case 'done':
        throw this.damageAt(this.window.position);
    }
  }

  private scanStart(): boolean {
    const { bytes, view, end } = this.json;
    if (this.head.length === 0) {
      this.head = bytes.slice(0, Math.min(end, HEAD_BYTES));
      const hasByteOrderMark = view.getUint32(0) >>> 8 === 0xefbbbf;
      if (hasByteOrderMark) {
        this.window.position = 3;
        return true;
      }
    }
    this.jsonStart = this.window.offset + this.window.position;
    const byte = bytes[this.window.position++];
    if (byte !== OPEN_OBJECT && byte !== OPEN_ARRAY) throw unknownBytes(this.head);
    if (this.head[0] === 0 || this.head[1] === 0) throw unknownBytes(this.head);
    this.isBareArray = this.hasEventArray = byte === OPEN_ARRAY;
    this.state = this.isBareArray ? 'events' : 'key';
    return true;
  }

  private scanKey(): boolean {
    const { bytes, view, end } = this.json;
    const byte = bytes[this.window.position];
    if (byte === COMMA || byte === CLOSE_OBJECT) {
      this.window.position++;
      if (byte === CLOSE_OBJECT) this.state = 'done';
      return true;
    }
    if (byte !== QUOTE) throw this.damageAt(this.window.position);
    const keyEnd = skipString(view, this.window.position);
    const colon = skipSpace(view, keyEnd);
    if (colon >= end) return false;
    if (bytes[colon] !== COLON) throw this.damageAt(colon);
    this.key = String(parseJson(bytes, this.window.position, keyEnd));
    // These run to gigabytes, so they are turned away at their first key.
    if (this.key === 'snapshot' && this.fields.size === 0 && !this.hasEventArray) throw heapSnapshot();
    this.window.position = colon + 1;
    this.state = 'value';
    return true;
  }

  private scanValue(): boolean {
    const { json, position } = this.window;
    if (this.key === 'traceEvents' && json.bytes[position] === OPEN_ARRAY) {
      this.window.position++;
      this.wholeUpTo = this.window.offset + this.window.position;
      this.hasEventArray = true;
      this.state = 'events';
      return true;
    }
    json.resumeAt = position;
    json.resumeDepth = 0;
    const after =
      this.valueDepth > 0
        ? json.skipNested(position + this.valueScanned, this.valueDepth)
        : json.skipValue(position);
    this.checkDepth(LIMITS.depth);
    if (after >= json.end) {
      const isNested = after > json.end;
      this.valueScanned = isNested ? json.resumeAt - position : 0;
      this.valueDepth = isNested ? json.resumeDepth : 0;
      return false;
    }
    if (after === position) throw this.damageAt(position);
    if (this.key === 'metadata') this.metadataStart = this.window.offset + position;
    this.wholeUpTo = this.window.offset + after;
    this.fields.set(this.key, this.window.takeValue(after));
    this.valueScanned = this.valueDepth = 0;
    this.state = 'key';
    return true;
  }

  /** Closes the brackets of a value that the end of the file cut, so that a profile keeps its earlier samples. */
  private keepCutValue(): void {
    const { bytes, end } = this.json;
    const kept = bytes.subarray(
      this.window.position,
      this.valueDepth > 0 ? this.window.position + this.valueScanned : end,
    );
    const lastWhole =
      this.valueDepth === 1 && kept.at(-1) !== CLOSE_OBJECT ? kept.lastIndexOf(COMMA) : kept.length;
    if (lastWhole > 0 && kept[0] === OPEN_ARRAY)
      this.fields.set(this.key, copyOfValue(kept.subarray(0, lastWhole), this.valueDepth));
  }

  private scanEvents(): boolean {
    const { events, json, window } = this;
    const stop = events.scanAll(window.position);
    if (events.lastEnd > window.position) this.wholeUpTo = window.offset + events.lastEnd;
    window.position = events.position;
    this.checkDepth(LIMITS.eventDepth);
    if (stop < 0 && ~stop < json.end) throw this.damageAt(~stop);
    if (stop < 0 || window.position >= json.end) return false;
    this.window.position++;
    if (!this.isBareArray) this.wholeUpTo = this.window.offset + this.window.position;
    this.state = this.isBareArray ? 'done' : 'key';
    return true;
  }

  private checkDepth(limit: number): void {
    if (this.json.deepest > limit)
      throw new TraceError(`the JSON is nested past the limit of ${limit} levels`);
    this.json.deepest = 0;
  }

  private damageAt(position: number): TraceError {
    const offset = this.window.offset + position;
    if (offset < HEAD_BYTES && this.events.store.count === 0) return unknownBytes(this.head);
    const problem = this.state === 'done' ? 'more data follows the end of the JSON' : 'the JSON is damaged';
    return new TraceError(`${problem} at byte ${offset}`);
  }
}
