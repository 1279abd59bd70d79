import type { Untrusted } from '../model.js';
import { fromMs, type Micros, micros, toMs } from '../units.js';
import { stopwatch } from './core.js';
import { asNumber } from './fields.js';
import type { NetworkRequest, NetworkTiming } from './model.js';

/** `requestTime` is in seconds on the trace's clock. The rest are milliseconds after it, or -1. */
export type ResourceTiming = Record<
  | 'requestTime'
  | `${'dns' | 'connect' | 'ssl' | 'send' | 'receiveHeaders'}${'Start' | 'End'}`
  | `worker${'Start' | 'Ready' | 'FetchStart' | 'RespondWithSettled'}`,
  number
>;

export const fromSeconds = (seconds: number, origin: number): Micros =>
  micros(Math.round(seconds * 1e6 - origin));

/** Headers take no longer than this to arrive, so a longer gap inside them lies between two responses. */
const LONGEST_HEADERS_MS = 100;

const headersMs = (timing: Untrusted<ResourceTiming> | undefined) =>
  (asNumber(timing?.receiveHeadersEnd) ?? 0) -
  (asNumber(timing?.receiveHeadersStart) ?? Number.POSITIVE_INFINITY);

/** Emulation holds back the end of every response's headers. This is by how much, for a file that does not say. */
export function apparentLatency(timings: readonly (Untrusted<ResourceTiming> | undefined)[]): Micros {
  const gaps = timings.map(headersMs).filter((gap) => gap >= 0);
  return fromMs(gaps.sort((a, b) => a - b)[gaps.length >> 1] ?? 0);
}

/** Chrome records no event for a 103. It shows as a gap inside the headers that emulated latency does not explain. */
const hasEarlyHints = (timing: Untrusted<ResourceTiming>, latency: Micros): boolean =>
  headersMs(timing) > LONGEST_HEADERS_MS &&
  (asNumber(timing.receiveHeadersEnd) ?? 0) - (asNumber(timing.sendEnd) ?? 0) >
    toMs(latency) + LONGEST_HEADERS_MS;

/** `documentLatency` is the emulated latency, given for documents alone: Chrome ignores other early hints. */
export function networkTiming(
  timing: Untrusted<ResourceTiming> | undefined,
  origin: number,
  documentLatency: Micros | undefined,
): (NetworkTiming & { readonly start: Micros }) | undefined {
  const requestTime = asNumber(timing?.requestTime);
  if (!timing || !requestTime) return undefined;
  const start = fromSeconds(requestTime, origin);
  const offset = (ms: unknown) => Math.max(0, Math.round((asNumber(ms) ?? 0) * 1000));
  const between = (from: unknown, to: unknown) => micros(Math.max(0, offset(to) - offset(from)));
  const headers = asNumber(timing.receiveHeadersStart ?? timing.receiveHeadersEnd) ?? 0;
  const point = (ms: unknown) => micros(start + offset(ms));
  const recorded = (ms: unknown) => ((asNumber(ms) ?? -1) >= 0 ? point(ms) : undefined);
  const firstByte = micros(start + Math.round(headers * 1000));
  const isHinted = documentLatency !== undefined && hasEarlyHints(timing, documentLatency);
  const workerStart = recorded(timing.workerStart);
  const workerReady = recorded(timing.workerReady) ?? workerStart;
  return {
    start,
    sent: point(timing.sendStart),
    firstByte,
    earlyHints: isHinted ? firstByte : undefined,
    headersEnd: point(timing.receiveHeadersEnd),
    // Most versions record only the first two. The worker then gets the request once ready, and answers with the headers.
    ...(workerStart !== undefined && {
      workerStart,
      workerReady,
      workerFetchStart: recorded(timing.workerFetchStart) ?? workerReady,
      workerRespondWithSettled: recorded(timing.workerRespondWithSettled) ?? point(headers),
    }),
    serverResponse:
      headers < 0 ? undefined : between(timing.sendEnd, isHinted ? timing.receiveHeadersEnd : headers),
    dns: between(timing.dnsStart, timing.dnsEnd),
    // Some versions start `connect` before the DNS lookup, which would count that twice.
    connect: between(
      Math.max(asNumber(timing.connectStart) ?? 0, asNumber(timing.dnsEnd) ?? 0),
      timing.connectEnd,
    ),
    tls: between(timing.sslStart, timing.sslEnd),
  };
}

/** Splits a request at its milestones. They come from two processes, so each is held between its neighbours. */
export function requestPhases(
  { start, end, lastByte, network }: Pick<NetworkRequest, 'start' | 'end' | 'lastByte' | 'network'>,
  lastHopStart: Micros,
  responded: Micros | undefined,
): NetworkRequest['phases'] {
  const until = stopwatch(start, end);
  const sent = network?.sent ?? lastHopStart;
  return {
    redirects: until(lastHopStart),
    queueing: until(network ? sent - network.dns - network.connect : sent),
    connecting: until(sent),
    waiting: until(network?.headersEnd ?? Math.min(responded ?? end, lastByte)),
    download: until(lastByte),
    mainThread: until(end),
  };
}
