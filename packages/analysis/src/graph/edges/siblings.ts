import { micros, type NetworkRequest } from '@tracebrief/trace';
import { BLAME } from '../../policy.js';
import type { Edge, Graph, Task } from '../model.js';
import { entriesOf, invalidationsOn, runsScript, taskOfEvent } from '../tasks.js';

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
    // One that is still on its way, or that changed the page by itself, shows that each has its own callback.
    const isOnItsOwn = ({ lastByte, end }: NetworkRequest) =>
      lastByte > task.start ||
      invalidationsOn(analysis, task.thread, {
        start: lastByte,
        end: micros(Math.min(end + BLAME.promptly, task.start - 1)),
      }).length > 0;
    if (siblings.some(isOnItsOwn)) return [];
    return siblings
      .filter(({ lastByte }) => lastByte < graph.end[from])
      .map((other) => graph.after(graph.request(other).body, 'response', 'inferred'));
  });
}
