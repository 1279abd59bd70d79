import { lengthOf, micros, type NetworkRequest, overlap, type Thread } from '@tracebrief/trace';
import { originOf } from '@tracebrief/trace/internal';
import { cached } from '../../cached.js';
import { GRAPH } from '../../policy.js';
import type { Conditions, Edge, Edits, Graph, NodeId, Timeline } from '../model.js';
import { isOnTheWire } from '../network.js';
import { Clock, runClocks, Slots } from './clocks.js';
import { lineRate, progressOf, type Workload } from './workload.js';

const PRIORITIES = ['VeryHigh', 'High', 'Medium', 'Low', 'VeryLow'];
/** Longer than any recording, so that priority comes before time in a queue's order. */
const AGES = 1e12;

/**
 * Plays a graph again. A node starts when all that it waits for has happened and its own recorded lag has passed.
 * A thread runs one task at a time, in their recorded order where it has the choice, and downloads share one line.
 * With no edits and no conditions, every time comes out as recorded.
 */
export function replay(
  graph: Graph,
  workload: Workload,
  edits: Edits = {},
  conditions?: Conditions,
): Timeline {
  const { nodes } = workload;
  const progress = progressOf(graph, workload, edits, conditions);
  const [start, end] = [new Float64Array(nodes.length), new Float64Array(nodes.length)];
  const reached = new Map<Edge, number>();
  const edgesInto = (node: NodeId) => edits.edges?.get(node) ?? graph.edgesInto(node);
  const awaited = Int32Array.from(nodes, (node) => edgesInto(node).length);
  const edgesOut = nodes.map((): [Edge, NodeId][] => []);
  for (const node of nodes) for (const edge of edgesInto(node)) edgesOut[edge.from].push([edge, node]);

  const [wall, line] = [new Clock(), new Clock()];
  const clocks = [wall, line];
  const slots: Slots[] = [];
  const added = <Item>(list: Item[], item: Item) => list[list.push(item) - 1];
  const threads = new Map<Thread, { idle: Clock; turn: Slots }>();
  const threadOf = (thread: Thread) =>
    cached(threads, thread, () => ({ idle: added(clocks, new Clock()), turn: added(slots, new Slots(1)) }));
  const hosts = new Map<string, Slots>();
  // The recorded queues already hold what the limit cost at the recorded speed.
  const hostOf = (request: NetworkRequest) =>
    conditions && isOnTheWire(request) && request.protocol.startsWith('http/1')
      ? cached(hosts, originOf(request.url), () => added(slots, new Slots(GRAPH.connections)))
      : undefined;
  let now = nodes.reduce((first, node) => Math.min(first, graph.start[node]), Infinity);
  let downloads = 0;

  function run(node: NodeId, clock: Clock, onEnd?: () => void): void {
    start[node] = now;
    for (const [edge, to] of edgesOut[node]) {
      clock.after(progress(node, edge.at), () => {
        reached.set(edge, now);
        if (--awaited[to] === 0) waitOutLag(to);
      });
    }
    clock.after(progress(node, graph.end[node]), () => {
      end[node] = now;
      onEnd?.();
    });
  }

  function begin(node: NodeId): void {
    const subject = graph.subject[node];
    if (subject.kind === 'task') {
      const { idle, turn } = threadOf(subject.thread);
      turn.request(graph.start[node] + graph.end[node], () => {
        idle.rate = 0;
        run(node, wall, () => {
          idle.rate = 1;
          turn.release();
        });
      });
      return;
    }
    const host = 'request' in subject ? hostOf(subject.request) : undefined;
    if (subject.kind === 'download') {
      line.rate = lineRate(++downloads);
      run(node, line, () => {
        line.rate = lineRate(--downloads);
        host?.release();
      });
    } else if (subject.kind === 'server' && host) {
      host.request(PRIORITIES.indexOf(subject.request.priority) * AGES + graph.start[node], () =>
        run(node, wall),
      );
    } else run(node, wall, subject.kind === 'stall' ? () => host?.release() : undefined);
  }

  function waitOutLag(node: NodeId): void {
    const subject = graph.subject[node];
    const ready = graph.edgesInto(node).reduce((latest, { at }) => Math.max(latest, at), -Infinity);
    const lag =
      subject.kind === 'task'
        ? workload.idleTime(subject.thread, graph.start[node]) - workload.idleTime(subject.thread, ready)
        : graph.start[node] - ready;
    // The lag belonged to what the node used to wait for.
    const kept = edits.edges?.has(node) ? Math.min(lag, GRAPH.frame) : lag;
    (subject.kind === 'task' ? threadOf(subject.thread).idle : wall).after(kept, () => begin(node));
  }

  for (const node of nodes) if (awaited[node] === 0) wall.after(graph.start[node] - now, () => begin(node));
  runClocks(clocks, slots, (step) => {
    now += step;
  });

  const timeOf = (time: number) => micros(Math.round(time));
  const timeline: Timeline = {
    start: (node) => timeOf(start[node]),
    end: (node) => timeOf(end[node]),
    at: (edge) => timeOf(reached.get(edge) ?? end[edge.from]),
    runs: (thread, range) =>
      nodes
        .flatMap((node) => {
          const subject = graph.subject[node];
          const ran = { start: timeline.start(node), end: timeline.end(node) };
          if (subject.kind !== 'task' || subject.thread !== thread || overlap(ran, range) === 0) return [];
          const [from, to] = [micros(Math.max(ran.start, range.start)), micros(Math.min(ran.end, range.end))];
          const pace = (graph.end[node] - graph.start[node]) / lengthOf(ran);
          const asRecorded = (time: number) => timeOf(graph.start[node] + (time - ran.start) * pace);
          return { start: from, end: to, recorded: { start: asRecorded(from), end: asRecorded(to) } };
        })
        .sort((a, b) => a.start - b.start),
  };
  return timeline;
}
