import { micros, type NetworkRequest, type Thread } from '@tracebrief/trace';
import type { Edge, Graph, Task } from '../model.js';
import { bodyOf } from '../network.js';
import { tasksIn } from '../tasks.js';

const isServiceWorker = ({ name }: Thread) => name.startsWith('ServiceWorker');

/** A response from a service worker waits for that worker's last task, and not for a server. */
export function workerResponseEdges(graph: Graph, request: NetworkRequest): Edge[] {
  const start = request.network?.workerStart;
  if (start === undefined || !request.fromServiceWorker) return [];
  const range = { start, end: bodyOf(request).start };
  return graph.analysis.trace.threads
    .filter(isServiceWorker)
    .flatMap((thread) => tasksIn(thread, range).slice(-1))
    .map((task) => graph.after(graph.task(task), 'serviceWorker', 'inferred'));
}

/** A service worker's task that nothing else explains handles the request that was waiting for it. */
export function fetchEventEdges(graph: Graph, { thread, start }: Task): Edge[] {
  if (!isServiceWorker(thread)) return [];
  const request = graph.analysis.trace.page.requests.findLast(
    (each) => (each.network?.workerStart ?? Infinity) <= start && micros(start) < bodyOf(each).start,
  );
  return request ? [graph.after(graph.request(request).all[0], 'serviceWorker')] : [];
}
