import { type Micros, micros, type Navigation, type NetworkRequest, type Trace } from '@tracebrief/trace';
import { asText, originOf } from '@tracebrief/trace/internal';
import { mainThreadEvents } from './events.js';

const MIN_SAVING = 50_000;
/** Chrome closes a socket that stays idle for longer. */
const MAX_IDLE = 15_000_000;
/** More connections than this compete with each other. */
const MAX_CANDIDATES = 4;

export interface Preconnects {
  /** What the page preconnects to, in its markup or its `Link` header. */
  readonly preconnected: readonly { readonly origin: string; readonly used: boolean }[];
  /** Origins found late, whose first request before the largest paint had to wait for a connection. */
  readonly candidates: readonly {
    readonly origin: string;
    readonly request: NetworkRequest;
    readonly saving: Micros;
  }[];
}

export function preconnects(trace: Trace, navigation: Navigation, document: NetworkRequest): Preconnects {
  const firstByOrigin = new Map<string, NetworkRequest>();
  for (const request of navigation.requests.toReversed()) firstByOrigin.set(originOf(request.url), request);

  const inMarkup = mainThreadEvents(trace, navigation, 'LinkPreconnect').map((event) =>
    asText(trace.events.args<{ data: { url: string } }>(event).data?.url),
  );
  const inHeader = (document.responseHeaders?.get('link') ?? '')
    .split('<')
    .filter((link) => /;\s*rel="?preconnect/.test(link))
    .map((link) => link.split('>')[0]);
  const origins = new Set([...inMarkup, ...inHeader].map(originOf).filter(Boolean));

  const painted = navigation.start + (navigation.lcp?.value ?? navigation.fcp ?? 0);
  const candidates = [...firstByOrigin].flatMap(([origin, request]) => {
    const { network, initiator, start } = request;
    const sinceDocument = start - document.lastByte;
    // What the document itself names is requested as early as a preconnect would be.
    if (!network || initiator.request === document || start > painted || sinceDocument > MAX_IDLE) return [];
    const saving = micros(Math.min(network.dns + network.connect, sinceDocument));
    return saving >= MIN_SAVING ? [{ origin, request, saving }] : [];
  });
  return {
    preconnected: [...origins].map((origin) => ({ origin, used: firstByOrigin.has(origin) })),
    candidates: candidates.sort((a, b) => b.saving - a.saving).slice(0, MAX_CANDIDATES),
  };
}
