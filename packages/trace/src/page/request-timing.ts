import type { Untrusted } from '../model.js';
import { type Micros, micros } from '../units.js';
import { asNumber } from './fields.js';
import type { NetworkRequest, NetworkTiming } from './model.js';

/** `requestTime` is in seconds on the trace's clock. The rest are milliseconds after it, or -1. */
export type ResourceTiming = Record<
  'requestTime' | `${'dns' | 'connect' | 'ssl' | 'send' | 'receiveHeaders'}${'Start' | 'End'}`,
  number
>;

export const fromSeconds = (seconds: number, origin: number): Micros =>
  micros(Math.round(seconds * 1e6 - origin));

export function networkTiming(
  timing: Untrusted<ResourceTiming> | undefined,
  origin: number,
): (NetworkTiming & { readonly start: Micros }) | undefined {
  const requestTime = asNumber(timing?.requestTime);
  if (!timing || !requestTime) return undefined;
  const start = fromSeconds(requestTime, origin);
  const offset = (ms: unknown) => Math.max(0, Math.round((asNumber(ms) ?? 0) * 1000));
  const between = (from: unknown, to: unknown) => micros(Math.max(0, offset(to) - offset(from)));
  const headers = asNumber(timing.receiveHeadersStart ?? timing.receiveHeadersEnd) ?? 0;
  return {
    start,
    sent: micros(start + offset(timing.sendStart)),
    firstByte: micros(start + Math.round(headers * 1000)),
    headersEnd: micros(start + offset(timing.receiveHeadersEnd)),
    serverResponse: headers < 0 ? undefined : between(timing.sendEnd, headers),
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
  let reached: number = start;
  const until = (time: number) => {
    const length = Math.max(0, Math.min(time, end) - reached);
    reached += length;
    return micros(length);
  };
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
