import { intList } from '../columns.js';
import { ByteInterner } from '../json/interner.js';
import { isKey, numberOf, type RawFields, type RawJson, readNumbers, walk } from '../json/raw.js';
import { type JsonBytes, OPEN_OBJECT, parseJson } from '../json/tokens.js';
import type { Untrusted } from '../model.js';
import { asText } from '../page/fields.js';
import type { FrameTable } from '../slices/frames.js';
import { Profile } from './profile.js';

interface CallFrame {
  functionName: string;
  url: string;
  scriptId: number | string;
  lineNumber: number;
  columnNumber: number;
}

interface LegacyNode extends CallFrame {
  id: number;
  hitCount: number;
  children: LegacyNode[];
}

function readField(fields: RawFields, name: string, read: (json: JsonBytes, at: number) => void): void {
  const value = fields.get(name);
  if (value) read(value.json, value.start);
}

/** Reads V8's profile format, whole or in chunks, straight from bytes into a `Profile`. */
export class V8Reader {
  readonly profile: Profile;
  /** Many nodes share a call frame, so each distinct one is parsed once. */
  private readonly callFrames = new ByteInterner();
  private readonly frameIds: number[] = [];
  private readonly children = intList();

  constructor(
    frames: FrameTable,
    private time: number,
    expectedSamples = 0,
  ) {
    this.profile = new Profile(frames, expectedSamples);
  }

  /** The times alone of a .cpuprofile, or of the profile in a `CpuProfile` event. */
  readTimes(fields: RawFields): Float64Array {
    const { times } = this.profile;
    readField(fields, 'timeDeltas', (json, at) => this.readTimeDeltas(json, at));
    if (times.length === 0) readField(fields, 'timestamps', (json, at) => readNumbers(json, at, times));
    return times.toArray();
  }

  readWhole(fields: RawFields): Profile {
    const { profile } = this;
    readField(fields, 'nodes', (json, at) => this.readNodes(json, at));
    this.readLegacyTree(fields.get('head')?.parse<LegacyNode>());
    for (const name of ['samples', 'lines', 'columns'] as const) {
      readField(fields, name, (json, at) => readNumbers(json, at, profile[name]));
    }
    this.readTimes(fields);
    return profile;
  }

  /** The `args` of a `ProfileChunk`. Any of its fields may be missing. */
  readChunk({ json, start }: RawJson): void {
    const { samples, times, lines, columns } = this.profile;
    const visit = (at: number, keyAt: number, keyEnd: number): number => {
      const is = (name: string) => isKey(json, keyAt, keyEnd, name);
      if (is('data') || is('cpuProfile')) return walk(json, at, visit);
      if (is('nodes')) return this.readNodes(json, at);
      if (is('samples')) return readNumbers(json, at, samples);
      if (is('timeDeltas')) return this.readTimeDeltas(json, at);
      if (is('lines')) return readNumbers(json, at, lines);
      if (is('columns')) return readNumbers(json, at, columns);
      return json.skipValue(at);
    };
    walk(json, start, visit);
    // Keeps the lists in step for the next chunk.
    samples.length = times.length = Math.min(samples.length, times.length);
    lines.setLength(samples.length);
    columns.setLength(samples.length);
  }

  /** Deltas are summed with their signs, since clamping would shift every later sample. Impossible ones are skipped. */
  private readTimeDeltas(json: JsonBytes, position: number): number {
    const { times } = this.profile;
    const first = times.length;
    const after = readNumbers(json, position, times);
    const { items, length } = times;
    let { time } = this;
    for (let index = first; index < length; index++) {
      if (Math.abs(items[index]) <= Number.MAX_SAFE_INTEGER) time += items[index];
      items[index] = time;
    }
    this.time = time;
    return after;
  }

  private readNodes(json: JsonBytes, position: number): number {
    const { profile, children } = this;
    // id, parent, hitCount, and then the line and ticks of a position
    const numbers = new Int32Array(5);
    const readInto = (slot: number, at: number) => {
      const after = json.readNumber(at);
      numbers[slot] = json.number[0];
      return after;
    };
    const readPositionField = (at: number, keyAt: number, keyEnd: number) =>
      readInto(isKey(json, keyAt, keyEnd, 'line') ? 3 : 4, at);
    const readPosition = (at: number) => {
      const after = walk(json, at, readPositionField);
      profile.lineTicks.push(-1);
      profile.lineTicks.push(numbers[3]);
      profile.lineTicks.push(numbers[4]);
      return after;
    };
    let frame = -1;
    const readMember = (at: number, keyAt: number, keyEnd: number) => {
      if (isKey(json, keyAt, keyEnd, 'id')) return readInto(0, at);
      if (isKey(json, keyAt, keyEnd, 'parent')) return readInto(1, at);
      if (isKey(json, keyAt, keyEnd, 'hitCount')) return readInto(2, at);
      if (isKey(json, keyAt, keyEnd, 'children')) return readNumbers(json, at, children);
      if (isKey(json, keyAt, keyEnd, 'positionTicks')) return walk(json, at, readPosition);
      const after = json.skipValue(at);
      if (after > at && isKey(json, keyAt, keyEnd, 'callFrame')) frame = this.internFrame(json, at, after);
      return after;
    };

    return walk(json, position, (at) => {
      if (json.bytes[at] !== OPEN_OBJECT) return json.skipValue(at);
      const firstTick = profile.lineTicks.length;
      numbers[0] = numbers[1] = frame = -1;
      numbers[2] = children.length = 0;
      const after = walk(json, at, readMember);
      if (frame < 0) frame = this.frameOf({}, 0);
      this.addNode(numbers[0], frame, numbers[2]);
      if (numbers[1] >= 0) this.link(numbers[0], numbers[1]);
      for (let index = 0; index < children.length; index++) this.link(children.items[index], numbers[0]);
      for (let tick = firstTick; tick < profile.lineTicks.length; tick += 3)
        profile.lineTicks.items[tick] = frame;
      return after;
    });
  }

  /** The oldest form nests its nodes, and counts lines and columns from 1. */
  private readLegacyTree(head: Untrusted<LegacyNode> | undefined): void {
    const pending = head ? [head] : [];
    for (let node = pending.pop(); node; node = pending.pop()) {
      const id = numberOf(node.id, -1);
      this.addNode(id, this.frameOf(node, 1), numberOf(node.hitCount, 0));
      for (const child of Array.isArray(node.children) ? node.children.filter(Boolean).reverse() : []) {
        this.link(numberOf(child.id, -1), id);
        pending.push(child);
      }
    }
  }

  private addNode(id: number, frame: number, hitCount: number): void {
    this.profile.nodeIds.push(id);
    this.profile.nodeFrames.push(frame);
    this.profile.hitCounts.push(hitCount);
  }

  private link(child: number, parent: number): void {
    this.profile.links.push(child);
    this.profile.links.push(parent);
  }

  private internFrame(json: JsonBytes, start: number, end: number): number {
    const interned = this.callFrames.intern(json.view, start, end);
    if (interned === this.frameIds.length)
      this.frameIds.push(this.frameOf(parseJson(json.bytes, start, end) ?? {}, 0));
    return this.frameIds[interned];
  }

  private frameOf(callFrame: Untrusted<CallFrame>, base: number): number {
    return this.profile.frames.idOf({
      kind: 'function',
      name: asText(callFrame.functionName),
      url: asText(callFrame.url),
      scriptId: numberOf(callFrame.scriptId, 0),
      line: Math.max(-1, numberOf(callFrame.lineNumber, -1) - base),
      column: Math.max(-1, numberOf(callFrame.columnNumber, -1) - base),
    });
  }
}
