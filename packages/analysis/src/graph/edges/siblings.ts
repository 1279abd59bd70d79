import type { Edge, Graph, Task } from '../model.js';
import { entriesOf, runsScript, taskOfEvent } from '../tasks.js';

/** Code that sends several requests at once is taken to wait for all, if it goes on only after the last. */
export function siblingEdges(graph: Graph, task: Task, woken: readonly Edge[]): Edge[] {
  const { analysis } = graph;
  return woken.flatMap(({ from, rule }) => {
    const taken = graph.subject[from];
    if (rule !== 'response' || !('request' in taken) || taken.request.initiator.stack.length === 0) return [];
    const { event, resourceType, initiator } = taken.request;
    const sender = entriesOf(task).some(runsScript) && taskOfEvent(analysis, event);
    if (!sender) return [];
    const siblings = analysis.trace.page.requests
      .filter((other) => other !== taken.request && other.start >= sender.start && other.start < sender.end)
      .filter((other) => other.resourceType === resourceType && other.initiator.url === initiator.url);
    // One that is still on its way shows that the code does not wait for them all.
    if (siblings.some(({ lastByte }) => lastByte > task.start)) return [];
    return siblings
      .filter(({ lastByte }) => lastByte < graph.end[from])
      .map((other) => graph.after(graph.request(other).body, 'response', 'inferred'));
  });
}
