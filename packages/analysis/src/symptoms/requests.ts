import { lengthOf, type Micros, micros, type NetworkRequest } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { chainOf, stepLink } from '../findings/chains.js';
import type { Link, Suspect } from '../findings/model.js';
import { stepsOf } from '../findings/steps.js';
import { chargesOf } from '../fixes/load/charges.js';
import { REQUEST_FIXES } from '../fixes/load/index.js';
import type { Charge } from '../fixes/load/model.js';
import { requestsOn, waitFor } from '../fixes/load/wait.js';
import { isWork } from '../fixes/load/work.js';
import { criticalPath, segmentsBefore } from '../graph/critical-path.js';
import { responseMilestone } from '../graph/milestones.js';
import { emulatedLatency, isFetch } from '../graph/network.js';
import { tasksBefore } from '../graph/tasks.js';
import { BLAME, GRAPH, REQUEST } from '../policy.js';
import { totalOf } from '../ranges.js';
import { slowWaits } from './paints.js';

/** Data that the page's own code asked for, and so is probably waiting to show. */
function isOwnData({ code }: Analysis, { initiator, url, mimeType }: NetworkRequest): boolean {
  const senders = initiator.stack.length > 0 ? initiator.stack.map((site) => site.url) : [url];
  return !senders.every((sender) => code.ownership.isThirdParty(sender)) && mimeType !== 'text/event-stream';
}

/** Data that an input asked for keeps the user waiting. During a load, the paint says whether it did. */
function isAwaited({ trace: { page } }: Analysis, request: NetworkRequest, since: Micros): boolean {
  const followsInput = page.interactions.some(
    ({ start, end }) => start <= request.start && since <= end + REQUEST.slow,
  );
  return (
    isFetch(request) && (followsInput || !page.navigations.some(({ lcp, start }) => lcp && start <= since))
  );
}

const furthestFrom = ({ trace }: Analysis, { start }: NetworkRequest) =>
  micros(
    Math.max(
      start - REQUEST.furthest,
      trace.page.navigations.findLast((each) => each.kind === 'hard' && each.start <= start)?.start ??
        trace.bounds.start,
    ),
  );

/**
 * When the page wanted a response, and the data that it had to get first: from the start of a run of requests that
 * follow each other closely, or from when the timer that sent the first of them was due.
 */
function wantedOf(
  analysis: Analysis,
  request: NetworkRequest,
): { since: Micros; requests: NetworkRequest[] } {
  const requests = new Set([request]);
  let since = request.start;
  let between = 0;
  for (const segment of segmentsBefore(
    responseMilestone(analysis, request, furthestFrom(analysis, request)),
  )) {
    if (segment.start >= since) continue;
    if (segment.kind === 'timer' && segment.scheduling.how !== 'interval')
      return { since: segment.end, requests: [...requests] };
    if ('request' in segment && isFetch(segment.request) && between <= GRAPH.handOver) {
      requests.add(segment.request);
      [since, between] = [segment.request.start, 0];
    } else if (segment.kind === 'task' && between <= GRAPH.handOver) between += lengthOf(segment);
    else break;
  }
  return { since, requests: [...requests] };
}

/** Tracing back is the costly part. A quick request can only be late behind other data, or behind a long task. */
function mayBeLate({ trace }: Analysis, request: NetworkRequest, data: readonly NetworkRequest[]): boolean {
  if (lengthOf(request) > REQUEST.noticeable / 2) return true;
  if (data.some(({ end }) => end <= request.start && request.start - end <= GRAPH.handOver)) return true;
  for (const task of tasksBefore(trace.events.thread(request.event), request.start, BLAME.promptly)) {
    if (lengthOf(task) > REQUEST.noticeable / 2) return true;
    if (request.start - task.end > GRAPH.handOver) break;
  }
  return false;
}

function chargesFor(
  analysis: Analysis,
  request: NetworkRequest,
  since: Micros,
  leastTime: (total: number) => number,
) {
  const wait = waitFor(responseMilestone(analysis, request, since), leastTime);
  const steps = stepsOf(analysis, wait.path, wait.latency);
  return chargesOf(wait, REQUEST_FIXES).map((charge) => ({
    ...charge,
    total: wait.total,
    chain: chainOf(analysis, steps, charge),
  }));
}

/** The causes of a request's time, and the chain of all that had to happen before its response was taken. */
export function explainRequest(
  analysis: Analysis,
  request: NetworkRequest,
): { charges: Charge[]; chain: Link[] } {
  const path = criticalPath(responseMilestone(analysis, request, furthestFrom(analysis, request)));
  const steps = stepsOf(analysis, path, emulatedLatency(analysis));
  const known = steps.slice(steps.findLastIndex(({ type }) => type === 'unexplained') + 1);
  return {
    charges: chargesFor(analysis, request, wantedOf(analysis, request).since, (total) =>
      Math.max(5000, total / 6),
    ),
    chain: known.map((step) => stepLink(analysis, step)),
  };
}

/** The page's own data, and any file that took very long. A slow file that nothing waits for is only a note. */
export function slowRequests(analysis: Analysis): Suspect[] {
  // A late paint accounts for the requests on its path.
  const told = new Set(analysis.memo(slowWaits).flatMap(({ wait }) => requestsOn(wait)));
  const finished = [...new Set(analysis.trace.page.navigations.flatMap(({ requests }) => requests))].filter(
    (request) => request.finished && !told.has(request),
  );
  const data = finished.filter((request) => isFetch(request) && isOwnData(analysis, request));
  const slowest = data.toSorted((a, b) => lengthOf(b) - lengthOf(a)).slice(0, REQUEST.mostTraced / 2);
  const files = finished.filter(
    (request) =>
      /^(Image|Script|Stylesheet|Font)$/.test(request.resourceType) && lengthOf(request) > REQUEST.slowFile,
  );
  const waits = [...new Set([...slowest, ...data.slice(-REQUEST.mostTraced / 2)])]
    .sort((a, b) => b.end - a.end)
    .flatMap((request) => {
      if (told.has(request) || !mayBeLate(analysis, request, data)) return [];
      const { since, requests } = wantedOf(analysis, request);
      const isTold = requests.some((each) => told.has(each));
      for (const each of requests) told.add(each);
      return { request, since: isTold ? request.start : since };
    })
    .filter(({ request, since }) => request.end - since > REQUEST.noticeable / 2)
    .sort((a, b) => b.request.end - b.since - (a.request.end - a.since))
    .concat(files.map((request) => ({ request, since: request.start })));

  return waits.slice(0, REQUEST.mostExplained).flatMap(({ request, since }) =>
    chargesFor(analysis, request, since, (total) => Math.max(REQUEST.noticeable / 3, total / 4)).flatMap(
      ({ cause, basis, saving, related, spans, total, chain }): Suspect[] => {
        if (isWork(cause) ? cause.kind === 'browser' : saving < REQUEST.noticeable) return [];
        const cost = saving * (isFetch(request) ? REQUEST.weight : REQUEST.weight / 5);
        const isProblem =
          isAwaited(analysis, request, since) &&
          saving > REQUEST.slow * (cause.kind === 'waterfall' ? 0.75 : 1);
        return [
          {
            cause,
            basis,
            related,
            chain,
            saving: { metric: 'request', time: saving, total },
            window: { start: since, end: request.end },
            effect: { type: 'request', request, total, time: totalOf(spans), cost, isProblem },
          },
        ];
      },
    ),
  );
}
