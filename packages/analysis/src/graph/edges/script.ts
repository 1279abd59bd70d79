import type { NetworkRequest } from '@tracebrief/trace';
import { withoutFragment } from '@tracebrief/trace/internal';
import type { Analysis } from '../../analysis.js';
import { cached } from '../../cached.js';
import type { Edge, Graph, Task } from '../model.js';
import { loadAt } from '../network.js';
import { entriesOf, scriptsIn, taskOfEvent } from '../tasks.js';

function requestsByScript({ trace }: Analysis) {
  const byUrl = new Map<string, NetworkRequest[]>();
  for (const request of trace.page.requests.filter(({ resourceType }) => resourceType === 'Script')) {
    for (const { url } of [...request.redirects.slice(0, 1), request])
      cached(byUrl, withoutFragment(url), () => []).push(request);
  }
  return byUrl;
}

/** The request that had last brought a script by a time. */
export const scriptRequest = (analysis: Analysis, url: string, time: number): NetworkRequest | undefined =>
  analysis
    .memo(requestsByScript)
    .get(withoutFragment(url))
    ?.findLast(({ lastByte }) => lastByte <= time);

function evaluations(analysis: Analysis) {
  const { events } = analysis.trace;
  const tasks = new Map<NetworkRequest, Task>();
  for (const event of events.named('EvaluateScript')) {
    const url = events.args<{ data: { url: string } }>(event).data?.url;
    const request = typeof url === 'string' && scriptRequest(analysis, url, events.start[event]);
    const task = request && !tasks.has(request) && taskOfEvent(analysis, event);
    if (task) tasks.set(request, task);
  }
  return tasks;
}

/** The task that first ran a classic script. A module has none. */
export const evaluationOf = (analysis: Analysis, request: NetworkRequest): Task | undefined =>
  analysis.memo(evaluations).get(request);

/** Chrome does not say which modules it evaluates, but all that were imported have arrived by then. */
function moduleEdges(graph: Graph, task: Task): Edge[] {
  const { analysis } = graph;
  const ran = scriptsIn(task);
  const isTiedToTask = (request: NetworkRequest | undefined): boolean =>
    request?.resourceType === 'Script' && (ran.has(request.url) || isTiedToTask(request.initiator.request));
  return (loadAt(analysis, task.start)?.requests ?? [])
    .filter(
      (request) =>
        request.resourceType === 'Script' &&
        request.finished &&
        request.lastByte <= task.start &&
        !evaluationOf(analysis, request) &&
        (isTiedToTask(request) || !analysis.code.ownership.isThirdParty(request.url)),
    )
    .map((request) =>
      graph.after(graph.request(request).body, 'script', isTiedToTask(request) ? 'observed' : 'inferred'),
    );
}

/** A script runs once it has arrived. */
export function scriptEdges(graph: Graph, task: Task): Edge[] {
  const entries = entriesOf(task);
  const classic = entries.flatMap(({ name, url }) => {
    const request = name === 'EvaluateScript' && scriptRequest(graph.analysis, url, task.end);
    return request ? graph.after(graph.request(request).body, 'script') : [];
  });
  return entries.some(({ name }) => name === 'v8.evaluateModule')
    ? [...classic, ...moduleEdges(graph, task)]
    : classic;
}

/** Whatever wakes a task, its code must have been loaded. */
export function codeEdges(graph: Graph, task: Task): Edge[] {
  const { analysis } = graph;
  const ran = [...scriptsIn(task)];
  // A monitoring script that wraps the page's callbacks runs with them, but they do not wait for it.
  const own = ran.filter((url) => !analysis.code.ownership.isThirdParty(url));
  return (own.length > 0 ? own : ran).flatMap((url) => {
    const request = scriptRequest(analysis, url, task.start);
    if (!request) return [];
    const evaluation = evaluationOf(analysis, request);
    return graph.after(evaluation ? graph.task(evaluation) : graph.request(request).body, 'code');
  });
}
