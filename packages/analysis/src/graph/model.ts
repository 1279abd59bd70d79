import type {
  Column,
  EventId,
  Micros,
  NetworkRequest,
  SliceId,
  SliceRef,
  Thread,
  TimeRange,
} from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import type { Scheduling } from '../attribution/index.js';
import type { Animation } from '../insights/evidence/animations.js';

export type NodeId = number & { readonly __brand: 'NodeId' };

/** `observed`: an id, an initiator, a stack or nesting joins two things. `inferred`: they are close in time. */
export type Basis = 'observed' | 'inferred';

/** A `stall` is a download that waits for the server to go on, and not for the line. */
export type RequestPhase = 'redirects' | 'queue' | 'connect' | 'server' | 'download' | 'stall';

export type Subject =
  /** With no `slice`, a moment at which the thread had to be free. */
  | { readonly kind: 'task'; readonly thread: Thread; readonly slice: SliceId | undefined }
  | { readonly kind: RequestPhase; readonly request: NetworkRequest }
  | { readonly kind: 'timer'; readonly scheduling: Scheduling }
  | { readonly kind: 'animation'; readonly animation: Animation }
  /** From the main thread's commit of a frame until it is on screen. */
  | { readonly kind: 'presentation' };

/** The ways in which one thing waits for another. */
export type EdgeRule =
  | 'phase'
  | 'initiator'
  | 'response'
  | 'script'
  | 'code'
  | 'parser'
  | 'scheduled'
  | 'poll'
  | 'asyncTask'
  | 'loadEvent'
  | 'serviceWorker'
  | 'invalidation'
  | 'follows'
  | 'blocking'
  | 'markup'
  | 'image'
  | 'font'
  | 'animation'
  | 'change';

/** A node cannot start before `from` has got as far as it had at the recorded time `at`. */
export interface Edge {
  readonly from: NodeId;
  readonly at: Micros;
  readonly rule: EdgeRule;
  readonly basis: Basis;
  /** What shows it: the invalidation behind a `change`. */
  readonly event?: EventId;
}

/** A top-level slice with its times. */
export interface Task extends SliceRef, TimeRange {}

export interface RequestNodes {
  /** One for each phase, in time order. */
  readonly all: readonly NodeId[];
  /** Ends with the response's headers. */
  readonly server: NodeId;
  /** Ends with its last byte. */
  readonly body: NodeId;
}

/**
 * What waited for what, as recorded. It grows on demand: a node exists once something asks for it, and its
 * edges once something asks for those. Edges lead forward in time, so there are no cycles.
 */
export interface Graph {
  readonly analysis: Analysis;
  /** What ended before this time is taken as given, and has no edges. */
  readonly floor: Micros;
  readonly count: number;
  readonly start: Column<NodeId, Micros>;
  readonly end: Column<NodeId, Micros>;
  readonly subject: Column<NodeId, Subject>;
  task(task: Task): NodeId;
  request(request: NetworkRequest): RequestNodes;
  hasRequest(request: NetworkRequest): boolean;
  add(subject: Subject, range: TimeRange, edges: () => readonly Edge[]): NodeId;
  edgesInto(node: NodeId): readonly Edge[];
  /** Overrides what the rules would find, before anything has asked for it. */
  setEdges(node: NodeId, edges: () => readonly Edge[]): void;
  /** An edge from a node's end, or from a moment in it. */
  after(from: NodeId, rule: EdgeRule, basis?: Basis, at?: number): Edge;
}

/** The rules that a graph finds its edges by. */
export interface EdgeRules {
  task(graph: Graph, task: Task): readonly Edge[];
  request(graph: Graph, request: NetworkRequest): readonly Edge[];
  /** What else a response waits for where no server sends it. */
  response(graph: Graph, request: NetworkRequest): readonly Edge[];
}

/** The end of a wait that is measured from `graph.floor`, such as a paint or an answered input. */
export interface Milestone {
  readonly graph: Graph;
  readonly node: NodeId;
  /** Adds what competes with the path for the thread or the line, which only a replay needs. */
  addRivals(): void;
}

/** A stretch in which a thread worked, and the recorded time that it stands for. */
export interface Run extends TimeRange {
  readonly recorded: TimeRange;
}

/** When each thing happens: as recorded, or in a replay. */
export interface Timeline {
  start(node: NodeId): Micros;
  end(node: NodeId): Micros;
  at(edge: Edge): Micros;
  /** In time order, cut to the range. */
  runs(thread: Thread, range: TimeRange): Run[];
}

/** A part of a critical path. */
export type Segment = TimeRange & {
  readonly node: NodeId;
  /** The link from here towards the milestone. Undefined on the last node. */
  readonly next: Edge | undefined;
} & (
    | Exclude<Subject, { kind: 'task' }>
    /** A task, after the tasks that it queued behind. The thread was idle between the `runs`. */
    | { readonly kind: 'task'; readonly thread: Thread; readonly runs: readonly Run[] }
    /** The trace does not show what was awaited. */
    | { readonly kind: 'unexplained' }
  );

/** What a fix changes. */
export interface Edits {
  /** How long a node takes, as a share of what it took. */
  readonly scale?: ReadonlyMap<NodeId, number>;
  /** What a node waits for instead. */
  readonly edges?: ReadonlyMap<NodeId, readonly Edge[]>;
  /** Work that is no longer done: this share of these spans, which are in time order. */
  readonly cut?: { readonly thread: Thread; readonly spans: readonly TimeRange[]; readonly share: number };
}

/** A network and a processor to replay a load on. */
export interface Conditions {
  readonly latency: Micros;
  readonly bytesPerSecond: number;
  /** How many times slower the page's thread is than the recorded one. */
  readonly slowdown: number;
}
