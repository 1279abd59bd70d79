import { resized } from '../columns.js';
import { TraceError } from '../errors.js';
import { RawJson } from '../json/raw.js';
import { JsonBytes, PADDING, pad } from '../json/tokens.js';
import { LIMITS } from '../limits.js';
import { firstIndex } from '../search.js';

/** What many events have in common. Rules about events are worked out once a type, not once an event. */
export interface EventType {
  readonly name: string;
  readonly category: string;
  readonly phase: string;
}

export interface ThreadIds {
  readonly pid: number;
  readonly tid: number;
}

const FIRST_ROWS = 32;
const TYPICAL_EVENT_BYTES = 150;
const PAGE_BYTES = 2 ** 22;
/** Below this, a loop copies faster than making a subarray for `set`. */
const SHORT_COPY = 512;

/** The events of a file as it is read: a row each, with `args` and ids kept as unparsed bytes. */
export class EventStore {
  count = 0;
  type = new Int32Array(FIRST_ROWS);
  thread = new Int32Array(FIRST_ROWS);
  start = new Float64Array(FIRST_ROWS);
  duration = new Float64Array(FIRST_ROWS);
  /** NaN where an event has no `tdur`. */
  cpuTime = new Float32Array(FIRST_ROWS);
  /** Whether some event's `args` turned out not to be JSON, or its time impossible. `args` are checked when read. */
  hasDamagedEvents = false;
  /** The `B` events that have no `E`. */
  readonly unended = new Set<number>();
  readonly types: EventType[] = [];
  readonly threads: ThreadIds[] = [];
  /** Names of processes and threads whose id is a string. Such an id is a negative number here. */
  readonly idNames = new Map<number, string>();

  /** Two numbers a row: where its args end in their page, and where its id does. They start where the row before ends. */
  private ends = new Int32Array(FIRST_ROWS * 2);
  private readonly pages: JsonBytes[] = [];
  /** By page. */
  private readonly firstRows: number[] = [];
  private page = this.addPage(1024, 0);
  private used = 0;
  private expectedRows = 0;
  private readonly threadsByPid = new Map<number, Map<number, number>>();

  /** Lets the columns grow in one step to what a file of this size is likely to need. */
  expect(bytes: number): void {
    this.expectedRows = Math.ceil(bytes / TYPICAL_EVENT_BYTES);
  }

  threadIndex(pid: number, tid: number): number {
    let byTid = this.threadsByPid.get(pid);
    if (!byTid) {
      byTid = new Map();
      this.threadsByPid.set(pid, byTid);
    }
    let index = byTid.get(tid);
    if (index === undefined) {
      index = this.threads.push({ pid, tid }) - 1;
      byTid.set(tid, index);
    }
    return index;
  }

  /** Adds a row whose times the caller then fills in. The ranges are those of its `args` and id in `source`. */
  add(
    type: number,
    thread: number,
    source: JsonBytes,
    argsAt: number,
    argsEnd: number,
    idAt: number,
    idEnd: number,
  ): number {
    const row = this.count++;
    if (row === this.type.length) this.grow();
    this.type[row] = type;
    this.thread[row] = thread;
    const size = argsEnd - argsAt + idEnd - idAt;
    if (this.used + size + 8 > this.page.end) {
      this.page = this.addPage(Math.max(Math.min(this.page.end * 4, PAGE_BYTES), size + 8), row);
      this.used = 0;
    }
    if (argsEnd > argsAt) this.keep(source, argsAt, argsEnd);
    this.ends[row * 2] = this.used;
    if (idEnd > idAt) this.keep(source, idAt, idEnd);
    this.ends[row * 2 + 1] = this.used;
    return row;
  }

  args(row: number): RawJson | undefined {
    return this.span(row, 0);
  }

  id(row: number): RawJson | undefined {
    return this.span(row, 1);
  }

  private span(row: number, field: number): RawJson | undefined {
    const { firstRows } = this;
    const page = firstIndex(firstRows.length, (at) => firstRows[at] > row) - 1;
    const start = field === 0 && firstRows[page] === row ? 0 : this.ends[row * 2 + field - 1];
    const end = this.ends[row * 2 + field];
    return start === end ? undefined : new RawJson(this.pages[page], start, end);
  }

  private keep(source: JsonBytes, start: number, end: number): void {
    let to = this.used;
    if (end - start < SHORT_COPY) {
      const from = source.view;
      const { view } = this.page;
      // Eight bytes at a time. No eight bytes of UTF-8 spell a NaN, the one number that may not keep its bits.
      for (let at = start; at < end; at += 8, to += 8) view.setFloat64(to, from.getFloat64(at, true), true);
    } else {
      this.page.bytes.set(source.bytes.subarray(start, end), to);
    }
    this.used += end - start;
  }

  private addPage(size: number, firstRow: number): JsonBytes {
    const page = new JsonBytes(new Uint8Array(size + PADDING), size);
    pad(page.bytes, size);
    this.pages.push(page);
    this.firstRows.push(firstRow);
    return page;
  }

  private grow(): void {
    // The system gives memory only to the part that gets written, so growing in large steps costs nothing.
    const { length } = this.type;
    if (length >= LIMITS.events)
      throw new TraceError(`the trace has more than the limit of ${LIMITS.events} events`);
    const wanted = Math.max(length * (length < 2 ** 23 ? 4 : 2), length > FIRST_ROWS ? this.expectedRows : 0);
    const rows = Math.min(wanted, LIMITS.events);
    this.type = resized(this.type, rows);
    this.thread = resized(this.thread, rows);
    this.start = resized(this.start, rows);
    this.duration = resized(this.duration, rows);
    this.cpuTime = resized(this.cpuTime, rows);
    this.ends = resized(this.ends, rows * 2);
  }
}
