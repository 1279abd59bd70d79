import { EventStore } from '../events/store.js';
import { ByteInterner } from '../json/interner.js';
import {
  CLOSE_ARRAY,
  CLOSE_OBJECT,
  COLON,
  COMMA,
  type JsonBytes,
  OPEN_OBJECT,
  parseJson,
  QUOTE,
  skipSpace,
  skipString,
} from '../json/tokens.js';
import { asText } from '../page/fields.js';

/** No clock of 64 bits reads more. */
const LATEST_TIME = 2 ** 63;

/** The four bytes after a key's opening quote, as a little-endian word. Two-letter keys use three. */
enum Key {
  Args = 0x73677261,
  Name = 0x656d616e,
  Tdur = 0x72756474,
  Cat = 0x22746163,
  Dur = 0x22727564,
  Pid = 0x22646970,
  Tid = 0x22646974,
  Id2 = 0x22326469,
  Ph = 0x226870,
  Ts = 0x227374,
  Id = 0x226469,
}

/** Their `args` are pictures, layer dumps or Chrome's notes to itself: often most of a file, and no help to a diagnosis. */
const UNKEPT_ARGS =
  /^(cc::(Picture|DisplayItemList|LayerTreeHostImpl)$|LayerTreeHostImpl:snapshot|periodic_interval$|PaintTimingVisualizer::LayoutObjectPainted|SoftNavigationContext::|v8::Debugger::|SendBeginMainFrameToCommit$)/;

/** Reads one trace event at a time into an `EventStore`, without making an object for it. */
export class EventScanner {
  readonly store = new EventStore();
  private readonly interner = new ByteInterner();
  /** By interned bytes: the index of their text, since escapes let two spellings mean the same. */
  private readonly textIds: number[] = [];
  private readonly texts = [''];
  private readonly textIdByText = new Map([['', 0]]);

  private readonly typeByFields = new Map<string, number>();
  /** By name: the category, phase and type of each type with that name, in a flat list. */
  private readonly typesByName: number[][] = [[]];
  private readonly keepsArgs: boolean[] = [];
  /** The event being read: pid, tid, ts, dur, tdur. Then the pid and tid of the one before. */
  private readonly numbers = new Float64Array(7).fill(Number.NaN);
  private thread = 0;
  /** Where `scanAll` stopped, and where the last whole event before that ended. */
  position = 0;
  lastEnd = 0;

  constructor(
    private readonly json: JsonBytes,
    private readonly keepsScreenshots: boolean,
  ) {}

  /** Reads items up to the end of the array or of the data. Returns a negative result of `scan`, if there was one. */
  scanAll(position: number): number {
    const { view, end } = this.json;
    this.position = position;
    this.lastEnd = 0;
    for (let at = position; at < end; this.position = at) {
      const byte = view.getUint8(at);
      if (byte === CLOSE_ARRAY) break;
      const after = byte === COMMA ? at + 1 : this.scan(at);
      if (after < 0) return after;
      if (byte !== COMMA) this.lastEnd = after;
      at = skipSpace(view, after);
    }
    return 0;
  }

  /**
   * Reads the array item at `position` and returns the position after it. Where the data ends or is not
   * JSON, adds nothing and returns the bitwise complement of that position.
   */
  private scan(position: number): number {
    const { json, numbers } = this;
    const { view, end } = json;
    if (view.getUint8(position) !== OPEN_OBJECT) return this.scanOther(position);
    let name = 0;
    let category = 0;
    let phase = 0;
    let argsAt = 0;
    let argsEnd = 0;
    let idAt = 0;
    let idEnd = 0;
    numbers[0] = numbers[1] = numbers[3] = 0;
    numbers[2] = numbers[4] = Number.NaN;

    // Every way out of this loop is a bare `break`: optimized code is thrown away when it first meets a new operation.
    let at = skipSpace(view, position + 1);
    let isWhole = view.getUint8(at) === CLOSE_OBJECT;
    while (!isWhole && at < end && view.getUint8(at) === QUOTE) {
      const word = view.getInt32(at + 1, true);
      let key = word & 0xffffff;
      if (key === Key.Ph || key === Key.Ts || key === Key.Id) {
        at += 4;
      } else if (
        word === Key.Cat ||
        word === Key.Pid ||
        word === Key.Tid ||
        word === Key.Dur ||
        word === Key.Id2
      ) {
        key = word;
        at += 5;
      } else {
        const keyEnd = skipString(view, at);
        key = keyEnd - at === 6 ? word : 0;
        at = keyEnd;
      }
      at = skipSpace(view, at);
      if (view.getUint8(at) !== COLON) break;

      const valueAt = skipSpace(view, at + 1);
      const slot =
        key === Key.Pid
          ? 0
          : key === Key.Tid
            ? 1
            : key === Key.Ts
              ? 2
              : key === Key.Dur
                ? 3
                : key === Key.Tdur
                  ? 4
                  : -1;
      at = slot < 0 ? json.skipValue(valueAt) : json.readNumber(valueAt);
      if (at >= end || at === valueAt) break;
      if (slot >= 0) {
        numbers[slot] = json.number[0];
        if (slot < 2 && Number.isNaN(numbers[slot])) numbers[slot] = this.namedId(valueAt, at);
      } else if (key === Key.Name || key === Key.Cat || key === Key.Ph) {
        const text = this.textId(valueAt, at);
        if (key === Key.Name) name = text;
        else if (key === Key.Cat) category = text;
        else phase = text;
      } else if (key === Key.Args) {
        argsAt = valueAt;
        argsEnd = at;
      } else if (key === Key.Id || key === Key.Id2) {
        idAt = valueAt;
        idEnd = at;
      }

      at = skipSpace(view, at);
      const next = view.getUint8(at);
      isWhole = next === CLOSE_OBJECT;
      if (next !== COMMA) break;
      at = skipSpace(view, at + 1);
    }
    const stop = ~at;
    if (!isWhole) return stop;
    this.add(this.typeOf(name, category, phase), argsAt, argsEnd, idAt, idEnd);
    return at + 1;
  }

  /** An item that is not an object still takes a row, so that rows match positions in the file. */
  private scanOther(position: number): number {
    const after = this.json.skipValue(position);
    if (after >= this.json.end) return ~after;
    if (parseJson(this.json.bytes, position, after) === undefined) return ~position;
    this.numbers.set([0, 0, Number.NaN, 0, Number.NaN]);
    this.add(this.typeOf(0, 0, 0), 0, 0, 0, 0);
    return after;
  }

  private add(type: number, argsAt: number, argsEnd: number, idAt: number, idEnd: number): void {
    const { store, numbers } = this;
    if (numbers[0] !== numbers[5] || numbers[1] !== numbers[6]) {
      numbers[5] = numbers[0];
      numbers[6] = numbers[1];
      this.thread = store.threadIndex(numbers[0], numbers[1]);
    }
    const keptEnd = argsEnd - argsAt > 2 && this.keepsArgs[type] ? argsEnd : argsAt;
    const row = store.add(type, this.thread, this.json, argsAt, keptEnd, idAt, idEnd);
    store.start[row] = numbers[2];
    store.duration[row] = numbers[3];
    store.cpuTime[row] = numbers[4];
    if (Math.abs(numbers[2]) > LATEST_TIME || numbers[3] > Number.MAX_SAFE_INTEGER) {
      // One such time would swamp every total, so the event counts as having none.
      store.start[row] = Number.NaN;
      store.hasDamagedEvents = true;
    }
  }

  private textId(start: number, end: number): number {
    const interned = this.interner.intern(this.json.view, start, end);
    return interned < this.textIds.length ? this.textIds[interned] : this.addText(start, end);
  }

  private addText(start: number, end: number): number {
    const text = asText(parseJson(this.json.bytes, start, end));
    let id = this.textIdByText.get(text);
    if (id === undefined) {
      id = this.texts.push(text) - 1;
      this.textIdByText.set(text, id);
      this.typesByName.push([]);
    }
    this.textIds.push(id);
    return id;
  }

  private namedId(start: number, end: number): number {
    const text = this.textId(start, end);
    const id = -2 - text;
    this.store.idNames.set(id, this.texts[text]);
    return id;
  }

  private typeOf(name: number, category: number, phase: number): number {
    const known = this.typesByName[name];
    for (let at = 0; at < known.length; at += 3) {
      if (known[at] === category && known[at + 1] === phase) return known[at + 2];
    }
    return this.addType(name, category, phase);
  }

  private addType(name: number, category: number, phase: number): number {
    const fields = `${name} ${category} ${phase}`;
    let type = this.typeByFields.get(fields);
    if (type === undefined) {
      const { texts } = this;
      type = this.store.types.push({ name: texts[name], category: texts[category], phase: texts[phase] }) - 1;
      this.keepsArgs.push(
        texts[name] === 'Screenshot' ? this.keepsScreenshots : !UNKEPT_ARGS.test(texts[name]),
      );
      this.typeByFields.set(fields, type);
      // Past a few types a name, the map is quicker than the list.
      if (this.typesByName[name].length < 30) this.typesByName[name].push(category, phase, type);
    }
    return type;
  }
}
