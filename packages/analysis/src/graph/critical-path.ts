import { lengthOf, type Micros, micros, type Thread, type TimeRange } from '@tracebrief/trace';
import { GRAPH } from '../policy.js';
import type { Edge, Graph, Milestone, NodeId, Run, Segment, Timeline } from './model.js';
import { tasksIn } from './tasks.js';

export const recordedTimeline = (graph: Graph): Timeline => ({
  start: (node) => graph.start[node],
  end: (node) => graph.end[node],
  at: ({ at }) => at,
  runs: (thread, range) =>
    tasksIn(thread, range).map((task) => {
      const recorded = {
        start: micros(Math.max(task.start, range.start)),
        end: micros(Math.min(task.end, range.end)),
      };
      return { ...recorded, recorded };
    }),
});

/** The edge that a node waited for longest. Of two that tie, the one that the trace shows. */
function bindingEdge(graph: Graph, timeline: Timeline, node: NodeId): Edge | undefined {
  let latest: Edge | undefined;
  for (const edge of graph.edgesInto(node)) {
    const lead = latest ? timeline.at(edge) - timeline.at(latest) : 1;
    if (lead > 0 || (lead === 0 && edge.basis === 'observed' && latest?.basis !== 'observed')) latest = edge;
  }
  return latest;
}

/** Since when a task was held up by a busy thread. What ran before a long idle time was not in its way. */
function queuedSince(runs: readonly Run[], ready: Micros, start: Micros): Micros {
  let [since, busy, idle] = [start, 0, 0];
  for (const run of [...runs.filter((each) => each.start < start).reverse(), { start: ready, end: ready }]) {
    idle += Math.max(0, since - run.end);
    if (idle > Math.max(GRAPH.handOver, busy)) break;
    busy += lengthOf(run);
    since = run.start;
  }
  return since;
}

function onThread(timeline: Timeline, thread: Thread, range: TimeRange, start: Micros) {
  const runs = timeline.runs(thread, range);
  const since = queuedSince(runs, range.start, start);
  return { kind: 'task' as const, thread, start: since, runs: runs.filter((run) => run.start >= since) };
}

/** What a milestone waited for, from its end back to the floor. */
export function* segmentsBefore(
  { graph, node: last }: Pick<Milestone, 'graph' | 'node'>,
  timeline = recordedTimeline(graph),
): Generator<Segment> {
  let [node, end] = [last, timeline.end(last)];
  for (let next: Edge | undefined; end > graph.floor; ) {
    const edge = bindingEdge(graph, timeline, node);
    const ready = micros(Math.min(end, Math.max(graph.floor, edge ? timeline.at(edge) : graph.floor)));
    const start = micros(Math.min(end, Math.max(ready, timeline.start(node))));
    const subject = graph.subject[node];
    const own =
      subject.kind === 'task'
        ? onThread(timeline, subject.thread, { start: ready, end }, start)
        : { ...subject, start: start - ready > GRAPH.handOver ? start : ready };
    yield { ...own, end, node, next };
    const gap = { start: ready, end: own.start, node, next: undefined };
    // In a replay, a request can wait for a connection that was free in the recording.
    if (gap.end > ready)
      yield subject.kind === 'server' && edge?.rule === 'phase'
        ? { ...subject, ...gap, kind: 'queue' }
        : { ...gap, kind: 'unexplained' };
    if (!edge) return;
    [node, end, next] = [edge.from, ready, edge];
  }
}

/** In time order. The segments do not overlap, and reach from the floor to the milestone's end. */
export const criticalPath = (milestone: Milestone, timeline?: Timeline): Segment[] =>
  [...segmentsBefore(milestone, timeline)].reverse();
