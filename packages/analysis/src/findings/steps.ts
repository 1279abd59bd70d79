import {
  childrenOf,
  lengthOf,
  type Micros,
  micros,
  type NetworkRequest,
  type SliceRef,
  type Thread,
  type TimeRange,
} from '@tracebrief/trace';
import { lazy } from '@tracebrief/trace/internal';
import type { Analysis } from '../analysis.js';
import type { Scheduling } from '../attribution/index.js';
import { type WorkCause, workCausesIn } from '../fixes/work/index.js';
import type { Basis, EdgeRule, RequestPhase, Run, Segment } from '../graph/model.js';
import { taskAt } from '../graph/tasks.js';
import type { Animation } from '../insights/evidence/animations.js';
import { GRAPH } from '../policy.js';
import { totalOf } from '../ranges.js';
import { type Category, categoryOf } from '../trees/categories.js';

export type InputPhase = 'inputDelay' | 'processing' | 'presentation';

/** A stretch of a path that a reader would call by one name. */
export type Step = TimeRange & {
  /** Of the link to the next step. */
  readonly basis: Basis;
} & (
    | {
        readonly type: 'request';
        readonly request: NetworkRequest;
        /** The one that took most of the time. `latency` is a wait for the server that emulation explains. */
        readonly phase: RequestPhase | 'latency' | undefined;
        /** How the next step waited for it. */
        readonly rule: EdgeRule | undefined;
      }
    | {
        readonly type: 'thread';
        readonly thread: Thread;
        readonly phase: InputPhase | undefined;
        /** What the longest task did, or undefined where the thread was mostly idle. */
        readonly activity: Category | undefined;
        readonly longest: SliceRef | undefined;
        /** The recorded time that the thread worked in. */
        readonly spans: readonly TimeRange[];
        /** The code that holds much of the time. Worked out when it is first read. */
        readonly cause: WorkCause | undefined;
      }
    | { readonly type: 'timer'; readonly scheduling: Scheduling }
    | { readonly type: 'animation'; readonly animation: Animation }
    | { readonly type: 'presentation' | 'unexplained' }
  );

/** A part of a path: a segment, or the share of one that lies in a phase of an input. */
export type Piece = Segment & { readonly phase?: InputPhase };

/** A smaller share of the whole goes with the step before it. */
const LEAST_SHARE = 1 / 30;
/** Such shares in a row are a step of their own from this sum on. */
const LEAST_GATHERED_SHARE = 1 / 10;
/** Less work than this is not worth reading source maps for. */
const LEAST_NAMED = 6 * GRAPH.frame;

const longestOf = <Range extends TimeRange>(ranges: readonly Range[]) =>
  ranges.reduce<Range | undefined>(
    (most, each) => (most && lengthOf(most) >= lengthOf(each) ? most : each),
    undefined,
  );

function isSameStep(a: Piece, b: Piece): boolean {
  if ('request' in a || 'request' in b) return 'request' in a && 'request' in b && a.request === b.request;
  if (a.kind === 'task' && b.kind === 'task') return a.thread === b.thread && a.phase === b.phase;
  return a.kind === b.kind && a.kind !== 'animation';
}

function threadStep(analysis: Analysis, thread: Thread, runs: readonly Run[], length: Micros) {
  const spans = runs.map(({ recorded }) => recorded).sort((a, b) => a.start - b.start);
  const longestRun = totalOf(runs) * 2 >= length ? longestOf(spans) : undefined;
  const task = longestRun && taskAt(thread, longestRun.start);
  const { duration, frames, frame } = thread.slices;
  const [main] = task ? childrenOf(thread.slices, task.slice).sort((a, b) => duration[b] - duration[a]) : [];
  const busy = totalOf(spans);
  return {
    thread,
    spans,
    longest: task && { thread, slice: task.slice },
    activity: task && (main === undefined ? 'other' : categoryOf(frames[frame[main]])),
    findCause: lazy(() =>
      busy < LEAST_NAMED ? undefined : workCausesIn(analysis, { thread, spans, leastTime: busy / 3 })[0],
    ),
  };
}

function stepOf(analysis: Analysis, lead: Piece, pieces: readonly Piece[], latency: number): Step {
  const range = { start: pieces[0].start, end: pieces[pieces.length - 1].end };
  const basis =
    pieces.some(({ next }) => next?.basis === 'inferred') || lead.kind === 'unexplained'
      ? 'inferred'
      : 'observed';
  const own = pieces.filter((piece) => isSameStep(piece, lead));
  const common = { ...range, basis } as const;
  if ('request' in lead) {
    const most = longestOf(own) as Piece & { kind: RequestPhase };
    const isLatency = most.kind === 'server' && latency > 0 && lengthOf(most) < latency * 1.25;
    const phase = lengthOf(most) * 2 < lengthOf(range) ? undefined : isLatency ? 'latency' : most.kind;
    const rule = pieces.findLast(({ next }) => next && next.rule !== 'phase')?.next?.rule;
    return { ...common, type: 'request', request: lead.request, phase, rule };
  }
  if (lead.kind === 'task') {
    const runs = own.flatMap((piece) => (piece.kind === 'task' ? piece.runs : []));
    const { findCause, ...work } = threadStep(analysis, lead.thread, runs, totalOf(own));
    return {
      ...common,
      ...work,
      type: 'thread',
      phase: lead.phase,
      get cause() {
        return findCause();
      },
    };
  }
  if (lead.kind === 'timer') return { ...common, type: 'timer', scheduling: lead.scheduling };
  return lead.kind === 'animation'
    ? { ...common, type: 'animation', animation: lead.animation }
    : { ...common, type: lead.kind };
}

/** Neighbours for which `belong` holds go into one list. */
function grouped<Item>(items: readonly Item[], belong: (first: Item, next: Item) => boolean): Item[][] {
  const groups: Item[][] = [];
  for (const item of items) {
    const last = groups.at(-1);
    if (last && belong(last[0], item)) last.push(item);
    else groups.push([item]);
  }
  return groups;
}

interface Stretch {
  readonly lead: Piece;
  readonly pieces: Piece[];
  readonly isMinor: boolean;
}

/** Minor stretches in a row, such as the turns of a polling timer, go by the kind that has most of their time. */
function gathered(minor: readonly Stretch[], least: number): Stretch {
  const pieces = minor.flatMap((each) => each.pieces);
  const timeOfKind = ({ kind }: Piece) => totalOf(pieces.filter((piece) => piece.kind === kind));
  const kinds = [...new Map(pieces.map((piece) => [piece.kind, piece])).values()];
  const [{ kind }] = kinds.sort((a, b) => timeOfKind(b) - timeOfKind(a));
  const lead = longestOf(pieces.filter((piece) => piece.kind === kind)) as Piece;
  return { lead, pieces, isMinor: totalOf(pieces) <= least };
}

/** A path in few steps, which still add up to it. Every request keeps a step, so that a chain of them shows. */
export function stepsOf(analysis: Analysis, path: readonly Piece[], latency = 0): Step[] {
  const whole = totalOf(path);
  const runs = grouped(path, isSameStep).map((pieces): Stretch => {
    const [[lead], time] = [pieces, totalOf(pieces)];
    return { lead, pieces, isMinor: time === 0 || (time < whole * LEAST_SHARE && !('request' in lead)) };
  });
  const stretches = grouped(runs, (a, b) => a.isMinor && b.isMinor).map((group) =>
    group.length > 1 ? gathered(group, whole * LEAST_GATHERED_SHARE) : group[0],
  );
  const steps: Omit<Stretch, 'isMinor'>[] = [];
  let leading: Piece[] = [];
  for (const { lead, pieces, isMinor } of stretches) {
    const last = steps.at(-1);
    if (last && (isMinor || isSameStep(last.lead, lead))) last.pieces.push(...pieces);
    else if (isMinor && stretches.length > 1) leading = pieces;
    else steps.push({ lead, pieces: [...leading.splice(0), ...pieces] });
  }
  return steps.map(({ lead, pieces }) => stepOf(analysis, lead, pieces, latency));
}

/** The part of a segment between two times. */
export function clipped(segment: Segment, from: number, to: number): Segment | undefined {
  const clip = <Range extends TimeRange>(range: Range) => ({
    ...range,
    start: micros(Math.max(range.start, from)),
    end: micros(Math.min(range.end, to)),
  });
  const part = clip(segment);
  if (part.end <= part.start) return undefined;
  if (part.kind !== 'task') return part;
  const runs = part.runs.map((run) => ({ ...clip(run), recorded: clip(run.recorded) }));
  return { ...part, runs: runs.filter((run) => run.end > run.start) };
}
