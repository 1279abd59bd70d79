import type { Edge, Graph, Task } from '../model.js';
import { entriesOf, runsScript, taskOfEvent } from '../tasks.js';

/** Code that sends several requests at once is taken to wait for all that have come when it takes one. */
export function siblingEdges(graph: Graph, task: Task, woken: readonly Edge[]): Edge[] {
  const { analysis } = graph;
  return woken.flatMap(({ from, rule }) => {
    const taken = graph.subject[from];
    if (rule !== 'response' || !('request' in taken) || taken.request.initiator.stack.length === 0) return [];
    const { event, resourceType, initiator } = taken.request;
    const sender = entriesOf(task).some(runsScript) && taskOfEvent(analysis, event);
    if (!sender) return [];
    return analysis.trace.page.requests
      .filter(
        ({ start, lastByte }) => start >= sender.start && start < sender.end && lastByte < graph.end[from],
      )
      .filter((other) => other.resourceType === resourceType && other.initiator.url === initiator.url)
      .map((other) => graph.after(graph.request(other).body, 'response', 'inferred'));
  });
}
