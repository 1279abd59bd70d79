import {
  lengthOf,
  micros,
  type Navigation,
  type NetworkRequest,
  overlap,
  type TimeRange,
} from '@tracebrief/trace';
import { asNumber, firstIndex } from '@tracebrief/trace/internal';
import type { Analysis } from '../analysis.js';
import { GRAPH } from '../policy.js';
import type { RequestPhase } from './model.js';

export const isFetch = ({ resourceType }: NetworkRequest): boolean =>
  resourceType === 'Fetch' || resourceType === 'XHR';

export const blocksParser = ({ renderBlocking, blockingStatus }: NetworkRequest): boolean =>
  renderBlocking || blockingStatus === 'in_body_parser_blocking';

/** Whether a request went over the network, and so would feel a slower one. */
export const isOnTheWire = ({ network, fromCache, fromServiceWorker, url }: NetworkRequest): boolean =>
  network !== undefined && !fromCache && !fromServiceWorker && url.startsWith('http');

/** The least that network emulation lets a response take, which is nobody's fault. */
export const emulatedLatency = ({ trace }: Analysis): number => trace.metadata.networkLatency ?? 0;

const loads = ({ trace }: Analysis) => trace.page.navigations.filter(({ document }) => document);

/** The page load that was the latest at a time. */
export function loadAt(analysis: Analysis, time: number): Navigation | undefined {
  const all = analysis.memo(loads);
  return all[firstIndex(all.length, (at) => all[at].start > time) - 1];
}

export const bodyOf = ({ end, phases }: NetworkRequest): TimeRange => ({
  start: micros(end - phases.mainThread - phases.download),
  end: micros(end - phases.mainThread),
});

/** The bytes that other responses brought while this one's body was arriving. */
function rivalBytes(rival: NetworkRequest, request: NetworkRequest): number {
  const body = bodyOf(rival);
  return rival === request || !isOnTheWire(rival)
    ? 0
    : (rival.transferBytes * overlap(body, bodyOf(request))) / (lengthOf(body) || 1);
}

/** Whether a body took far longer than its bytes, and those of its rivals, would take on the line. */
function isStalled({ trace }: Analysis, request: NetworkRequest): boolean {
  const { download } = request.phases;
  if (download < GRAPH.leastStall) return false;
  const emulated = asNumber(
    trace.metadata.field<{ download: number }>('networkThrottlingConditions')?.download,
  );
  const bytes = trace.page.requests.reduce(
    (sum, rival) => sum + rivalBytes(rival, request),
    request.transferBytes,
  );
  return (bytes / (emulated && emulated > 0 ? emulated : GRAPH.slowestLine)) * 1e6 < download / 2;
}

/** A request from its start to its last byte. Every request has a `queue`, a `server` and a body. */
export function phasesOf(
  analysis: Analysis,
  request: NetworkRequest,
): (TimeRange & { kind: RequestPhase })[] {
  const { redirects, queueing, connecting, waiting, download } = request.phases;
  const lengths: [RequestPhase, number][] = [
    ['redirects', redirects],
    ['queue', queueing],
    ['connect', connecting],
    ['server', waiting],
    [isStalled(analysis, request) ? 'stall' : 'download', download],
  ];
  let reached = request.start;
  return lengths
    .filter(([kind, length]) => length > 0 || (kind !== 'redirects' && kind !== 'connect'))
    .map(([kind, length]) => {
      const start = reached;
      reached = micros(start + length);
      return { kind, start, end: reached };
    });
}
