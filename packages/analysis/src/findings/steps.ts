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

/** A path in few steps, which still add up to it. Every request keeps a step, so that a chain of them shows. */
export function stepsOf(analysis: Analysis, path: readonly Piece[], latency = 0): Step[] {
  const runs: Piece[][] = [];
  for (const piece of path) {
    const last = runs.at(-1);
    if (last && isSameStep(last[0], piece)) last.push(piece);
    else runs.push([piece]);
  }
  const least = totalOf(path) * LEAST_SHARE;
  const steps: { lead: Piece; pieces: Piece[] }[] = [];
  let leading: Piece[] = [];
  for (const run of runs) {
    const last = steps.at(-1);
    const isMinor = totalOf(run) === 0 || (totalOf(run) < least && !('request' in run[0]));
    if (last && (isMinor || isSameStep(last.lead, run[0]))) last.pieces.push(...run);
    else if (isMinor && run !== runs.at(-1)) leading.push(...run);
    else {
      steps.push({ lead: run[0], pieces: [...leading, ...run] });
      leading = [];
    }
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
