import { micros, type NetworkRequest } from '@tracebrief/trace';
import { GRAPH } from '../../policy.js';
import type { Edge, Graph } from '../model.js';
import { loadAt } from '../network.js';
import { eventsOn, taskAt, taskOfEvent, tasksBefore } from '../tasks.js';
import { arrival } from './response.js';

/** The browser fetches a document, so its request names no task. */
function documentEdges(graph: Graph, request: NetworkRequest): Edge[] {
  const { analysis } = graph;
  const load = loadAt(analysis, request.start);
  if (load?.document === request) {
    const thread = loadAt(analysis, load.start - 1)?.mainThread;
    const task = thread && taskAt(thread, load.start);
    return task && load.start > graph.floor
      ? [graph.after(graph.task(task), 'initiator', 'observed', load.start)]
      : [];
  }
  const thread = load?.mainThread;
  if (!thread) return [];
  const recently = { start: micros(request.start - 2 * GRAPH.handOver), end: request.start };
  const created = eventsOn(analysis, thread, recently, 'RenderFrameImpl::createChildFrame').at(-1);
  const [task] =
    created === undefined
      ? tasksBefore(thread, request.start, GRAPH.handOver)
      : [taskOfEvent(analysis, created)];
  return task ? [graph.after(graph.task(task), 'initiator', 'inferred')] : [];
}

/** A request waits for the task that sent it, and for the file in whose text it was found. */
export function initiatorEdges(graph: Graph, request: NetworkRequest): Edge[] {
  if (request.resourceType === 'Document') return documentEdges(graph, request);
  const { stack, request: initiator } = request.initiator;
  const task = taskOfEvent(graph.analysis, request.event);
  const foundIn = initiator ?? (task ? undefined : loadAt(graph.analysis, request.start)?.document);
  return [
    ...(task ? [graph.after(graph.task(task), 'initiator', 'observed', request.start)] : []),
    ...(foundIn && (stack.length === 0 || !task)
      ? [arrival(graph, foundIn, request.start, 'initiator', initiator ? 'observed' : 'inferred')]
      : []),
  ];
}
