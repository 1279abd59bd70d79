import {
  asNumber,
  lengthOf,
  type Micros,
  micros,
  type NetworkRequest,
  originOf,
  overlap,
  sliceAt,
  type TimeRange,
} from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import { callerOf, schedulingOf } from '../../attribution/index.js';
import { workCausesIn } from '../../fixes/work/index.js';
import type { Cause, Link, Phase, RequestDelay } from '../model.js';
import { workLink } from './links.js';

/** A part of the time that a page waited for a request, and on whom. */
export interface RequestWait {
  readonly cause: Cause;
  readonly time: Micros;
  readonly chain: readonly Link[];
  readonly window: TimeRange;
}

const MOST_RIVALS = 200;
const phaseLink = (phase: Phase, time: number): Link => ({ type: 'phase', phase, time: micros(time) });

/** What network emulation adds to every round trip, which is nobody's fault. */
export const emulatedLatency = ({ trace }: Analysis): number =>
  (asNumber(trace.metadata.field<{ latency: number }>('networkThrottlingConditions')?.latency) ?? 0) * 1000;

/** From when a timer that sent a request was due, to when the request was sent. */
export function lateSend(analysis: Analysis, request: NetworkRequest) {
  const { events } = analysis.trace;
  const thread = events.thread(request.event);
  const slice =
    request.resourceType === 'Document' ? undefined : sliceAt(thread.slices, events.start[request.event]);
  const scheduling = slice === undefined ? undefined : schedulingOf(analysis, { thread, slice });
  if (!scheduling?.at || scheduling.how === 'interval' || scheduling.how === 'idleCallback') return undefined;
  const start = micros(Math.min(request.start, scheduling.at.time + (scheduling.delay ?? 0)));
  return { scheduling, window: { start, end: request.start } };
}

/** The requests on the network during much of a window, largest first. */
function rivalsIn(
  { trace }: Analysis,
  request: NetworkRequest,
  window: TimeRange,
  sameOrigin: boolean,
): NetworkRequest[] {
  const origin = originOf(request.url);
  const active = (other: NetworkRequest) => ({
    start: (sameOrigin ? other.network?.sent : other.network?.firstByte) ?? other.end,
    end: other.lastByte,
  });
  return trace.page.requests
    .filter(
      (other) =>
        other !== request &&
        !other.fromCache &&
        overlap(active(other), window) > (sameOrigin ? 0 : lengthOf(window) / 4) &&
        (!sameOrigin || originOf(other.url) === origin),
    )
    .sort((a, b) =>
      sameOrigin
        ? overlap(active(b), window) - overlap(active(a), window)
        : b.transferBytes - a.transferBytes,
    )
    .slice(0, MOST_RIVALS);
}

/** What a request waited on, longest first, leaving out waits under `leastTime`. */
export function requestWaits(analysis: Analysis, request: NetworkRequest, leastTime: number): RequestWait[] {
  const { phases, start, lastByte, end } = request;
  const thread = analysis.trace.events.thread(request.event);
  const waits: RequestWait[] = [];
  const onThread = (window: TimeRange, lead: Link[]) => {
    for (const hotspot of workCausesIn(analysis, { thread, spans: [window], leastTime })) {
      waits.push({
        cause: { type: 'work', hotspot },
        time: hotspot.time,
        chain: [...lead, workLink(hotspot)],
        window,
      });
    }
  };

  const late = lateSend(analysis, request);
  if (late)
    onThread(late.window, [
      { type: 'scheduled', scheduling: late.scheduling },
      phaseLink('lateSend', lengthOf(late.window)),
    ]);
  onThread({ start: lastByte, end }, [phaseLink('mainThread', phases.mainThread)]);

  let reached: number = start;
  const onNetwork = (type: RequestDelay, ...parts: (keyof typeof phases)[]) => {
    const time = micros(parts.reduce((sum, part) => sum + phases[part], 0));
    const window = { start: micros(reached), end: micros(reached + time) };
    reached += time;
    if (time < leastTime) return;
    const isQueued = type === 'connection' && phases.queueing > phases.connecting;
    const rivals = isQueued || type === 'download' ? rivalsIn(analysis, request, window, isQueued) : [];
    const typical = rivals[rivals.length >> 1];
    const chain = parts
      .filter((part) => phases[part] >= time / 10)
      .map((part) => phaseLink(part, phases[part]));
    waits.push({
      cause: { type, request, rivals, rivalsBy: typical && callerOf(analysis, typical.event) },
      time,
      chain,
      window,
    });
  };
  onNetwork('redirects', 'redirects');
  onNetwork('connection', 'queueing', 'connecting');
  onNetwork('server', 'waiting');
  onNetwork('download', 'download');
  return waits.sort((a, b) => b.time - a.time);
}
