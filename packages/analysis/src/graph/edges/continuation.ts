import type { NetworkRequest } from '@tracebrief/trace';
import { firstIndex } from '@tracebrief/trace/internal';
import type { Analysis } from '../../analysis.js';
import { BLAME } from '../../policy.js';
import type { Edge, Graph, Task } from '../model.js';
import { bodyOf, isFetch } from '../network.js';
import { entriesOf, runsScript, scriptsIn, tasksBefore } from '../tasks.js';
import { arrival } from './response.js';

/** How far back a busy thread is searched for what a task continues. */
const MOST_TASKS = 200;

const byLastByte = ({ trace }: Analysis) =>
  trace.page.requests.filter(({ finished }) => finished).sort((a, b) => a.lastByte - b.lastByte);

/** A third party's response or task does not wake the page's code, nor the other way round. */
function mayWake({ code }: Analysis, earlier: readonly string[], later: ReadonlySet<string>): boolean {
  if (earlier.length === 0 || later.size === 0 || earlier.some((url) => later.has(url))) return true;
  const isForeign = (url: string) => code.ownership.isThirdParty(url);
  return earlier.every(isForeign) === [...later].every(isForeign);
}

/** The last response of a kind that code awaits, if it came in while the thread was hardly idle. */
function lastResponse(analysis: Analysis, task: Task, since: number, ran: ReadonlySet<string>) {
  const requests = analysis.memo(byLastByte);
  const takesFiles = entriesOf(task).some(
    ({ name, detail }) => name === 'EventDispatch' && /^(load|error)$/.test(detail),
  );
  const isAwaited = (request: NetworkRequest) =>
    analysis.trace.events.thread(request.event) === task.thread &&
    (isFetch(request) || request.resourceType === 'Script' || takesFiles) &&
    mayWake(analysis, request.initiator.stack.map(({ url }) => url).filter(Boolean), ran);
  const from = firstIndex(requests.length, (at) => requests[at].lastByte >= since);
  const to = firstIndex(requests.length, (at) => requests[at].lastByte > task.start);
  const isStreaming = (request: NetworkRequest) =>
    isFetch(request) && bodyOf(request).start >= since && bodyOf(request).start <= task.start;
  return (
    requests.slice(from, to).findLast(isAwaited) ??
    requests.slice(to, to + MOST_TASKS).find((request) => isStreaming(request) && isAwaited(request))
  );
}

/**
 * A promise's callback and a framework's scheduler leave no record of what woke them. They run right after the
 * response, or the script, that they continue.
 */
export function continuationEdges(graph: Graph, task: Task): Edge[] {
  const { analysis } = graph;
  const before: Task[] = [];
  for (const earlier of tasksBefore(task.thread, task.start, BLAME.promptly))
    if (before.push(earlier) === MOST_TASKS) break;
  const entry = entriesOf(task).find(runsScript);
  const ran = scriptsIn(task);
  const since = (before.at(-1) ?? task).start - BLAME.promptly;
  const response = lastResponse(analysis, task, since, ran);
  const previous = entry
    ? before.find(
        (earlier) => entriesOf(earlier).some(runsScript) && mayWake(analysis, [...scriptsIn(earlier)], ran),
      )
    : before[0];
  const awaitsPromise = entry?.name === 'RunMicrotasks' && response && isFetch(response);
  if (response && (!previous || awaitsPromise || response.end > previous.end))
    return [arrival(graph, response, task.start, 'response', 'inferred')];
  return previous ? [graph.after(graph.task(previous), 'follows', 'inferred')] : [];
}
