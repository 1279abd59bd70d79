import type { NetworkRequest } from '@tracebrief/trace';
import { asText } from '@tracebrief/trace/internal';
import type { Analysis } from '../../analysis.js';
import type { Basis, Edge, EdgeRule, Graph, Task } from '../model.js';
import { eventsIn, taskAt, taskOfEvent } from '../tasks.js';

const requestsById = ({ trace }: Analysis) =>
  new Map(trace.page.requests.map((request) => [request.id, request]));

/** An edge from as much of a response as had arrived at a time. */
export function arrival(
  graph: Graph,
  request: NetworkRequest,
  time: number,
  rule: EdgeRule,
  basis?: Basis,
): Edge {
  const { server, body } = graph.request(request);
  // The parser takes a document as it comes. One that came all at once says nothing of how much it needed.
  const cameAtOnce =
    request.resourceType === 'Document' &&
    graph.end[body] <= (taskOfEvent(graph.analysis, request.event)?.end ?? 0);
  return cameAtOnce || time <= graph.start[body]
    ? graph.after(server, rule, basis)
    : graph.after(body, rule, basis, time);
}

/** An edge from a whole response, or from the task that took it where that was done by `time`. */
export function taken(
  graph: Graph,
  request: NetworkRequest,
  time: number,
  rule: EdgeRule,
  basis?: Basis,
): Edge {
  const task = taskAt(graph.analysis.trace.events.thread(request.event), request.end);
  const isTaken =
    task && task.end <= time && task.start >= request.lastByte && request.resourceType !== 'Document';
  return graph.after(isTaken ? graph.task(task) : graph.request(request).body, rule, basis);
}

/** A task that is handed a response, or a part of one, waits for it. */
export function responseEdges(graph: Graph, task: Task): Edge[] {
  const { analysis } = graph;
  const { events } = analysis.trace;
  const handed = eventsIn(
    analysis,
    task,
    'ResourceReceiveResponse',
    'ResourceReceivedData',
    'ResourceFinish',
  );
  const lastEvents = new Map(
    handed.map((event) => [
      asText(events.args<{ data: { requestId: string } }>(event).data?.requestId),
      event,
    ]),
  );
  return [...lastEvents].flatMap(([id, event]) => {
    const request = analysis.memo(requestsById).get(id);
    const hasBody = events.name(event) !== 'ResourceReceiveResponse';
    return request ? arrival(graph, request, hasBody ? task.start : 0, 'response') : [];
  });
}
