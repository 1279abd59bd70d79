import { type Column, type Micros, micros, type NetworkRequest, type Thread } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { cached } from '../cached.js';
import type { Edge, EdgeRules, Graph, NodeId, RequestNodes, Subject } from './model.js';
import { phasesOf } from './network.js';

const asColumn = <Value>(values: Value[]) => values as Column<NodeId, Value>;
/** A replay must meet recorded times exactly, which fractions would not survive. */
const whole = (time: number) => micros(Math.round(time));

export function createGraph(analysis: Analysis, floor: Micros, rules: EdgeRules): Graph {
  const start: Micros[] = [];
  const end: Micros[] = [];
  const subject: Subject[] = [];
  const edges: (readonly Edge[] | (() => readonly Edge[]))[] = [];
  const tasks = new Map<Thread, Map<number, NodeId>>();
  const requests = new Map<NetworkRequest, RequestNodes>();

  /** Of nodes that start together, a task comes before what it starts and after what it takes, and a phase before the next. */
  function precedes(from: NodeId, to: NodeId): boolean {
    if (start[from] !== start[to]) return start[from] < start[to];
    const [isFromTask, isToTask] = [subject[from].kind === 'task', subject[to].kind === 'task'];
    const earlier = subject[from];
    if (isFromTask !== isToTask)
      return isFromTask || ('request' in earlier && earlier.request.start < start[to]);
    return isFromTask && end[from] !== end[to] ? end[from] < end[to] : from < to;
  }

  function requestNodes(request: NetworkRequest): RequestNodes {
    const all: NodeId[] = [];
    for (const phase of phasesOf(analysis, request)) {
      const previous = all.at(-1);
      const local = phase.kind === 'server' ? rules.response(graph, request) : [];
      all.push(
        graph.add(
          { kind: phase.kind, request },
          local.length > 0 ? { start: phase.end, end: phase.end } : phase,
          () =>
            previous === undefined
              ? rules.request(graph, request)
              : [graph.after(previous, 'phase'), ...local],
        ),
      );
    }
    return { all, server: all[all.length - 2], body: all[all.length - 1] };
  }

  const graph: Graph = {
    analysis,
    floor,
    get count() {
      return subject.length;
    },
    start: asColumn(start),
    end: asColumn(end),
    subject: asColumn(subject),
    task: (task) =>
      cached(
        cached(tasks, task.thread, () => new Map()),
        task.slice,
        () =>
          graph.add({ kind: 'task', thread: task.thread, slice: task.slice }, task, () =>
            rules.task(graph, task),
          ),
      ),
    request: (request) => cached(requests, request, () => requestNodes(request)),
    hasRequest: (request) => requests.has(request),
    add(what, range, find) {
      start.push(whole(range.start));
      end.push(whole(range.end));
      edges.push(find);
      return (subject.push(what) - 1) as NodeId;
    },
    edgesInto(node) {
      const known = edges[node];
      if (typeof known !== 'function') return known;
      edges[node] = (end[node] < floor ? [] : known())
        .filter(({ from }) => precedes(from, node))
        .map((edge) => (edge.at > start[node] ? { ...edge, at: start[node] } : edge));
      return edges[node];
    },
    setEdges(node, find) {
      edges[node] = find;
    },
    after: (from, rule, basis = 'observed', at = end[from]) => ({
      from,
      at: whole(Math.max(start[from], Math.min(at, end[from]))),
      rule,
      basis,
    }),
  };
  return graph;
}
