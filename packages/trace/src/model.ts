import type { Column, Micros, TimeRange, TimeWindow } from './units.js';

/** An event's position in the file's event array. It changes with event order, so it is never shown. */
export type EventId = number & { readonly __brand: 'EventId' };
/** A row of one thread's `slices`. */
export type SliceId = number & { readonly __brand: 'SliceId' };
/** An index into one thread's `slices.frames`. */
export type FrameId = number & { readonly __brand: 'FrameId' };

/** Stands in an id column where there is no parent or no event. */
export const NONE = -1;

/** Where things are in the unpacked JSON, as byte offsets: what `withMetadataField` needs to copy it. */
export interface FileLayout {
  readonly form: 'array' | 'object';
  /** The opening bracket. */
  readonly start: number;
  /** After the last whole event or top-level value, and the brackets that are open there. */
  readonly end: number;
  readonly closers: string;
  /** A `field`'s value, the place for a `first` field, or the `whole` of a `metadata` that has no fields. */
  metadata(field: string): { part: 'field' | 'first' | 'whole'; start: number; end: number } | undefined;
}

export interface Diagnostic {
  readonly code: string;
  readonly message: string;
}

/** The file's events as columns. */
export interface EventTable {
  readonly count: number;
  readonly start: Column<EventId, Micros>;
  /** Of a complete (`X`) event, or of a `B` event up to its `E`. Otherwise 0. */
  readonly duration: Column<EventId, Micros>;
  /** How long its thread was on a CPU during a complete event (`tdur`). Undefined where that is not recorded. */
  cpuTime(event: EventId): Micros | undefined;
  /** The distinct names, categories and phases, and each event's: for a rule that is worked out once for each. */
  readonly types: readonly { readonly name: string; readonly category: string; readonly phase: string }[];
  readonly type: Column<EventId, number>;
  name(event: EventId): string;
  category(event: EventId): string;
  phase(event: EventId): string;
  thread(event: EventId): Thread;
  /** The `id` or `id2` that joins async, flow and profile events. */
  joinId(event: EventId): string | undefined;
  /**
   * Parses the event's `args` on each call; those of a `B` event include its `E`'s. The shape is the
   * caller's claim about someone else's data, so every field is optional.
   */
  args<Shape>(event: EventId): Untrusted<Shape>;
  /** Events with any of these names, in time order. `E` events are left out. */
  named(...names: string[]): EventId[];
  /** Events that list this category, in time order. */
  inCategory(category: string): EventId[];
  /** Pairs the async begin and end events among `events`. An instant, or a begin with no end, has no `endEvent`. */
  asyncSpans(events: readonly EventId[]): AsyncSpan[];
}

export type Untrusted<Shape> = Shape extends readonly (infer Item)[]
  ? readonly Untrusted<Item>[]
  : Shape extends object
    ? { readonly [Key in keyof Shape]?: Untrusted<Shape[Key]> }
    : Shape;

export interface AsyncSpan extends TimeRange {
  readonly event: EventId;
  readonly endEvent?: EventId;
}

export interface Thread {
  /** Position in `trace.threads`. */
  readonly index: number;
  readonly pid: number;
  readonly tid: number;
  readonly name: string;
  readonly processName: string;
  /** `main`: a renderer's main thread, or the thread of a CPU profile. */
  readonly role: 'main' | 'worker' | 'other';
  /** Its tasks' time in a window, which is far cheaper to know than its slices. Undefined if it records no tasks. */
  taskTime(window?: TimeWindow): { total: Micros; longest: Micros } | undefined;
  /** Built on first use. */
  readonly slices: SliceTable;
  /** Built on first use. Empty where the thread was not sampled. */
  readonly samples: SampleTable;
}

/** What a slice ran: a JavaScript function seen in samples, or a trace event. */
export interface Frame {
  readonly kind: 'function' | 'event';
  /** Empty for an anonymous function. */
  readonly name: string;
  /** What tells events of one name apart: a DOM event's type, a called function's name, a compiled file. */
  readonly detail: string;
  /** The script, stylesheet or document. Empty for built-in functions and most events. */
  readonly url: string;
  /** Where the function starts in the script as it was served. Both count from 0, and are -1 when unknown. */
  readonly line: number;
  readonly column: number;
  /** V8's id of the script, or 0. */
  readonly scriptId: number;
}

/**
 * One thread's trace events and sampled JavaScript frames, nested. Rows are depth-first, so a subtree is
 * the range [id, subtreeEnd[id]) and `start` never decreases. Children lie inside their parent and do not
 * overlap, so self times are never negative and add up to the root's duration.
 *
 * On a page's main and worker threads the rows leave out Chrome's internal bookkeeping events.
 */
export interface SliceTable {
  readonly count: number;
  readonly start: Column<SliceId, Micros>;
  readonly duration: Column<SliceId, Micros>;
  readonly self: Column<SliceId, Micros>;
  readonly depth: Column<SliceId, number>;
  readonly parent: Column<SliceId, SliceId | typeof NONE>;
  readonly subtreeEnd: Column<SliceId, SliceId>;
  readonly frame: Column<SliceId, FrameId>;
  /** `NONE` for a sampled function. */
  readonly event: Column<SliceId, EventId | typeof NONE>;
  readonly frames: readonly Frame[];
  /** The top-level slices in time order: on a page's thread, its tasks. */
  readonly roots: ArrayLike<SliceId> & Iterable<SliceId>;
}

/** One thread's CPU samples in time order. */
export interface SampleTable {
  readonly count: number;
  readonly time: Column<number, Micros>;
  /** The running function, in `slices.frames`. `NONE` when idle, in the browser's own code or collecting garbage. */
  readonly frame: Column<number, FrameId | typeof NONE>;
  /** Where the sample fell in the script as served. Both count from 0, and are -1 when not recorded. */
  readonly line: Column<number, number>;
  readonly column: Column<number, number>;
  /** Each sample's whole stack, in `stacks`. */
  readonly stack: Column<number, number>;
  /** A stack is a frame on top of an earlier stack. The first three hold none: `IDLE`, `PROGRAM` and `GARBAGE_COLLECTOR`. */
  readonly stacks: { readonly parent: Column<number, number>; readonly frame: Column<number, FrameId> };
  /** Sample counts by function and line (from 0), from profiles that record these totals instead. */
  readonly lineTicks: ReadonlyMap<FrameId, ReadonlyMap<number, number>>;
}

/** A slice together with the thread whose table it indexes. */
export interface SliceRef {
  readonly thread: Thread;
  readonly slice: SliceId;
}

export interface Metadata {
  /** Slowdown factor. Undefined means unknown, not none. */
  readonly cpuThrottling?: number;
  /** The preset's name. Undefined means unknown, not none. */
  readonly networkThrottling?: string;
  /** What network emulation adds to each request. Undefined means unknown, not none. */
  readonly networkLatency?: Micros;
  /** Any field of the file's `metadata`, parsed on each call. */
  field<Shape>(name: string): Untrusted<Shape> | undefined;
}

export interface Script {
  readonly url: string;
  readonly pid: number;
  readonly scriptId: number;
  /** As the script names it: relative, absolute or a `data:` URL. */
  readonly sourceMapUrl?: string;
  /** Chrome left out a long `data:` URL, so the map is only in the script's text. */
  readonly sourceMapUrlElided: boolean;
  /** Where an inline script starts in its document. Both count from 0. */
  readonly startLine: number;
  readonly startColumn: number;
  /** Decoded on each call. Undefined when the trace does not hold it. */
  text(): string | undefined;
}

export interface Resource {
  readonly url: string;
  readonly mimeType: string;
  text(): string;
}

export interface EmbeddedSourceMap {
  /** The script's URL. */
  readonly url: string;
  readonly sourceMapUrl: string;
  /** One field of the map, such as `mappings` or `sourcesContent`, parsed on each call. */
  field<Shape>(name: string): Untrusted<Shape> | undefined;
  /** One entry of `sourcesContent`, without decoding the others. */
  sourceContent(index: number): string | undefined;
}

/** Text that the file holds. Nothing is decoded until it is asked for. */
export interface Sources {
  readonly scripts: readonly Script[];
  /** Documents and stylesheets. */
  readonly resources: readonly Resource[];
  readonly sourceMaps: readonly EmbeddedSourceMap[];
}
