import { lengthOf, micros, NONE, type Thread } from '@tracebrief/trace';
import { firstIndex } from '@tracebrief/trace/internal';
import { cached } from '../../cached.js';
import { overlapWith } from '../../ranges.js';
import type { Conditions, Edits, Graph, NodeId, Subject } from '../model.js';
import { emulatedLatency, isOnTheWire } from '../network.js';

/** A clock's reading at any recorded time, given the times at which its rate changed. */
function readingsOf(changes: [time: number, users: number][], rateFor: (users: number) => number) {
  changes.sort((a, b) => a[0] - b[0]);
  let users = 0;
  let previous = { time: changes[0]?.[0] ?? 0, reading: 0, rate: rateFor(0) };
  const steps = [previous];
  for (const [time, more] of changes) {
    users += more;
    previous = {
      time,
      reading: previous.reading + (time - previous.time) * previous.rate,
      rate: rateFor(users),
    };
    steps.push(previous);
  }
  return (time: number) => {
    const step = steps[Math.max(0, firstIndex(steps.length, (at) => steps[at].time > time) - 1)];
    return step.reading + (time - step.time) * step.rate;
  };
}

export const lineRate = (downloads: number): number => 1 / Math.max(1, downloads);

/**
 * The recording, taken apart into what does not depend on the order of things: how much of the line each download
 * needs, and how much idle time each task waits once it could run.
 */
export interface Workload {
  readonly nodes: readonly NodeId[];
  /** The time that one download had the line to itself, or would have had, since some fixed moment. */
  lineTime(time: number): number;
  idleTime(thread: Thread, time: number): number;
}

export function workloadOf(graph: Graph): Workload {
  const nodes: NodeId[] = [];
  const downloads: [number, number][] = [];
  const tasks = new Map<Thread, [number, number][]>();
  // Asking for a node's edges can add nodes, which this loop then reaches too.
  for (let node = 0 as NodeId; node < graph.count; node++) {
    graph.edgesInto(node);
    nodes.push(node);
    const subject = graph.subject[node];
    const users =
      subject.kind === 'task'
        ? cached(tasks, subject.thread, () => [])
        : subject.kind === 'download'
          ? downloads
          : undefined;
    users?.push([graph.start[node], 1], [graph.end[node], -1]);
  }
  const idle = new Map(
    [...tasks].map(([thread, changes]) => [thread, readingsOf(changes, (users) => (users > 0 ? 0 : 1))]),
  );
  return {
    nodes,
    lineTime: readingsOf(downloads, lineRate),
    idleTime: (thread, time) => idle.get(thread)?.(time) ?? 0,
  };
}

/** How much of a task a slower processor stretches. A wait in it, as for a synchronous request, stays as long. */
function computedShare({ analysis }: Graph, { thread, slice }: Subject & { kind: 'task' }): number {
  const { events } = analysis.trace;
  const event = slice === undefined ? NONE : thread.slices.event[slice];
  if (thread.role !== 'main') return 0;
  return event === NONE
    ? 1
    : Math.min(1, (events.cpuTime(event) ?? Infinity) / (events.duration[event] || 1));
}

/** How much a node has to do, after edits and under other conditions, to get as far as it had at a recorded time. */
export function progressOf(
  graph: Graph,
  { lineTime }: Workload,
  { scale, cut }: Edits,
  conditions?: Conditions,
) {
  const cutFrom = overlapWith(cut?.spans ?? []);
  const latency = conditions?.latency ?? emulatedLatency(graph.analysis);

  return (node: NodeId, at: number): number => {
    const subject = graph.subject[node];
    const [start, end, factor] = [graph.start[node], graph.end[node], scale?.get(node) ?? 1];
    const done = { start, end: micros(at) };
    if (subject.kind === 'task') {
      const left = lengthOf(done) - (cut?.thread === subject.thread ? cut.share * cutFrom(done) : 0);
      return left * factor * (1 + ((conditions?.slowdown ?? 1) - 1) * computedShare(graph, subject));
    }
    const recorded = subject.kind === 'download' ? lineTime(end) - lineTime(start) : end - start;
    const part = subject.kind === 'download' ? lineTime(at) - lineTime(start) : at - start;
    const share = at >= end ? 1 : part / recorded;
    if (!('request' in subject) || !isOnTheWire(subject.request) || factor === 0) return part * factor;
    const { transferBytes, redirects } = subject.request;
    switch (subject.kind) {
      case 'download':
      case 'stall':
        return (
          Math.max(recorded, conditions ? (transferBytes / conditions.bytesPerSecond) * 1e6 : 0) *
          factor *
          share
        );
      case 'server':
        return Math.max(recorded * factor, conditions ? latency : Math.min(recorded, latency)) * share;
      case 'redirects':
        return Math.max(recorded, conditions ? redirects.length * latency : 0) * factor * share;
      default:
        return part * factor;
    }
  };
}
