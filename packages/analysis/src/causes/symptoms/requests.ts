import { lengthOf, micros, type NetworkRequest } from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import type { Cause, Link, Suspect } from '../model.js';
import { isFetch, waitsBefore } from '../paths/critical-path.js';
import { linksOf, requestLink } from '../paths/links.js';
import { emulatedLatency, lateSend, requestWaits } from '../paths/request-waits.js';

const NOTICEABLE = 350_000;
const SLOW = 800_000;
const SLOW_FILE = 1_500_000;
const MOST_LINKS = 5;
const MOST_REQUESTS = 12;
/** How many of the latest requests are traced back, in a recording that has thousands. */
const MOST_TRACED = 150;
/** The trace does not show whether a user was waiting for a response, so it weighs less than a late paint. */
const WEIGHT = 0.7;

/** Data that the page's own code asked for, and so is probably waiting to show. */
function isOwnData({ code, entities }: Analysis, request: NetworkRequest): boolean {
  const { stack } = request.initiator;
  // Who serves a script is known without a position in it, and so without decoding its map.
  const isForeign =
    stack.length > 0
      ? stack.every((site) => code.ownerOf({ ...site, line: -1 }) === 'thirdParty')
      : entities.of(request.url)?.thirdParty;
  return !isForeign && request.mimeType !== 'text/event-stream';
}

const finishedRequests = ({ trace }: Analysis) =>
  [...new Set(trace.page.navigations.flatMap(({ requests }) => requests))].filter(({ finished }) => finished);

function timeWanted(analysis: Analysis, request: NetworkRequest) {
  return micros(request.end - (lateSend(analysis, request)?.window.start ?? request.start));
}

/** What a request waited on, longest first, and then the chain of what had to happen before it was sent. */
export function explainRequest(
  analysis: Analysis,
  request: NetworkRequest,
): { cause?: Cause; chain: readonly Link[] }[] {
  const waits = requestWaits(analysis, request, Math.max(5000, timeWanted(analysis, request) / 6));
  const floor =
    analysis.trace.page.navigations.findLast(({ start }) => start <= request.start)?.start ?? request.start;
  // Work that made it late is among its waits already.
  const wanted = lateSend(analysis, request)?.window.start ?? request.start;
  const before = linksOf(
    analysis,
    waitsBefore(analysis, request, floor).filter(({ start }) => start < wanted),
  );
  return before.length > 0
    ? [...waits, { chain: [...before.slice(-MOST_LINKS), requestLink(analysis, request)] }]
    : waits;
}

/** The page's own data requests, and any file that took very long. A slow file that nothing waits for is only a note. */
export function slowRequests(analysis: Analysis): Suspect[] {
  const latency = emulatedLatency(analysis);
  const isSlowFile = (request: NetworkRequest) =>
    /^(Image|Script|Stylesheet|Font)$/.test(request.resourceType) && lengthOf(request) > SLOW_FILE;
  // Files must not crowd out the data request that queued behind them.
  const dataFirst = (a: NetworkRequest, b: NetworkRequest) => Number(isFetch(b)) - Number(isFetch(a));
  return analysis
    .memo(finishedRequests)
    .filter((request) => isFetch(request) || isSlowFile(request))
    .sort((a, b) => lengthOf(b) - lengthOf(a))
    .slice(0, MOST_TRACED)
    .map((request) => ({ request, total: timeWanted(analysis, request) }))
    .filter(
      ({ request, total }) => total > NOTICEABLE / 2 && (!isFetch(request) || isOwnData(analysis, request)),
    )
    .sort((a, b) => dataFirst(a.request, b.request) || b.total - a.total)
    .slice(0, MOST_REQUESTS)
    .flatMap(({ request, total }) =>
      requestWaits(analysis, request, Math.max(NOTICEABLE / 3, total / 4)).flatMap(
        ({ cause, time, chain, window }): Suspect[] => {
          const excess = cause.type === 'server' ? time - latency : time;
          const isPageCode = cause.type === 'work' && cause.hotspot.kind !== 'browser';
          if (!isPageCode && excess < NOTICEABLE) return [];
          const cost = excess * (isFetch(request) ? WEIGHT : WEIGHT / 5);
          const effect = {
            type: 'request',
            request,
            total,
            time,
            cost,
            isProblem: isFetch(request) && excess > SLOW,
          } as const;
          return [{ cause, effect, chain: [requestLink(analysis, request), ...chain], window }];
        },
      ),
    );
}

/** Data requests that each start only when the one before has finished. */
export function waterfalls(analysis: Analysis): Suspect[] {
  const latency = emulatedLatency(analysis);
  const candidates = analysis.memo(finishedRequests).filter(isFetch).slice(-MOST_TRACED);
  // Tracing back is the costly part, and a chain needs requests that start just as another ends.
  const follows = (request: NetworkRequest) =>
    candidates.some(({ end }) => end <= request.start && request.start - end < 100_000);
  const chained = new Set<NetworkRequest>();
  return candidates
    .filter(follows)
    .reverse()
    .flatMap((request): Suspect[] => {
      if (chained.has(request) || !isOwnData(analysis, request)) return [];
      const all = waitsBefore(analysis, request, analysis.trace.bounds.start);
      const waits = all.slice(
        all.findLastIndex((wait) =>
          wait.type === 'request' ? !isFetch(wait.request) : lengthOf(wait) > 100_000,
        ) + 1,
      );
      const requests = [...waits.flatMap((wait) => (wait.type === 'request' ? wait.request : [])), request];
      for (const each of requests) chained.add(each);
      const window = { start: requests[0].start, end: request.end };
      const total = lengthOf(window);
      // Sent together, they would have taken as long as the slowest.
      const time = micros(total - requests.reduce((most, each) => Math.max(most, lengthOf(each)), 0));
      if (requests.length < 3 || time < NOTICEABLE) return [];
      const chain: Link[] = [...linksOf(analysis, waits), requestLink(analysis, request)];
      const isProblem = time - latency > SLOW * 0.75;
      return [
        {
          cause: { type: 'waterfall', requests },
          effect: { type: 'request', request, total, time, cost: time * WEIGHT, isProblem },
          chain,
          window,
        },
      ];
    });
}
