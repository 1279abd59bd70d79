import { lengthOf, type Micros, micros, type NetworkRequest, type TimeRange } from '@tracebrief/trace';
import { lazy } from '@tracebrief/trace/internal';
import { cached } from '../../cached.js';
import { withoutQuery } from '../../code/paths.js';
import { criticalPath, recordedTimeline } from '../../graph/critical-path.js';
import type {
  Conditions,
  Edge,
  EdgeRule,
  Edits,
  Milestone,
  NodeId,
  RequestPhase,
  Segment,
} from '../../graph/model.js';
import { emulatedLatency } from '../../graph/network.js';
import { replay } from '../../graph/replay/replay.js';
import { workloadOf } from '../../graph/replay/workload.js';
import type { PaintWait, Wait } from './model.js';

/** The time to a milestone as it was recorded or, with `conditions`, as it would be. */
export function waitFor(
  milestone: Milestone,
  leastTime: (total: number) => number,
  conditions?: Conditions,
): Wait {
  const { graph, node } = milestone;
  const workload = lazy(() => {
    milestone.addRivals();
    return workloadOf(graph);
  });
  const replayed = (edits: Edits) => replay(graph, workload(), edits, conditions);
  const timeline = conditions ? replayed({}) : recordedTimeline(graph);
  const total = micros(timeline.end(node) - graph.floor);
  const path = lazy(() => criticalPath(milestone, timeline));
  const savings = new Map<Edits, Micros>();
  return {
    analysis: graph.analysis,
    graph,
    node,
    timeline,
    get path() {
      return path();
    },
    total,
    latency: conditions?.latency ?? emulatedLatency(graph.analysis),
    leastTime: leastTime(total),
    addRivals: () => void workload(),
    replayed,
    savingOf: (edits) =>
      cached(savings, edits, () => micros(Math.max(0, timeline.end(node) - replayed(edits).end(node)))),
  };
}

export const requestId = (kind: string, { url }: NetworkRequest): string => `${kind} ${withoutQuery(url)}`;

/** The path's time in one phase of a request, where there is enough of it. */
export const slowPhases = ({ path, leastTime }: Wait, ...phases: RequestPhase[]) =>
  path.flatMap((segment) =>
    'request' in segment && phases.includes(segment.kind) && lengthOf(segment) >= leastTime ? segment : [],
  );

/** The requests on the path, in its order. */
export const requestsOn = ({ path }: Pick<Wait, 'path'>): NetworkRequest[] => [
  ...new Set(path.flatMap((segment) => ('request' in segment ? segment.request : []))),
];

export const segmentsOf = ({ path }: Wait, requests: readonly NetworkRequest[]): Segment[] =>
  path.filter((segment) => 'request' in segment && requests.includes(segment.request));

export const scaled = (nodes: readonly NodeId[], factor: number): Map<NodeId, number> =>
  new Map(nodes.map((node) => [node, factor]));

/** The time that a fix gains, as the last stretch before what it brings forward. */
export const gainBefore = (wait: Wait, edits: Edits, end: number): TimeRange[] => [
  { start: micros(Math.max(wait.graph.floor, end - wait.savingOf(edits))), end: micros(end) },
];

/** The edge by which the path enters the paint's frame. */
export const edgeIntoFrame = ({ path, frame, graph }: PaintWait): Edge | undefined =>
  path.find(({ next }) => next && graph.edgesInto(frame).includes(next))?.next;

/** The frame no longer waits for what these rules found. */
export const frameWithout = ({ graph, frame }: PaintWait, ...rules: EdgeRule[]): Map<NodeId, Edge[]> =>
  new Map([[frame, graph.edgesInto(frame).filter(({ rule }) => !rules.includes(rule))]]);
