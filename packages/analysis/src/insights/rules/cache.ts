import type { NetworkRequest } from '@tracebrief/trace';
import { isStaticAsset } from '../evidence/static-assets.js';
import { failIf, type InsightRule, unchecked } from '../model.js';

const LONG_LIFETIME_SECONDS = 30 * 24 * 3600;
const CACHEABLE_STATUSES = new Set<number | undefined>([200, 203, 206]);
const DELIBERATELY_UNCACHED = /(?:^|,)\s*(?:no-cache|no-store|must-revalidate|private)\b/;
/** Chrome's statistics: a lifetime of each of these many hours serves another tenth of repeat requests. */
const HIT_DECILE_HOURS = [0, 0.2, 1, 3, 8, 12, 24, 48, 72, 168, 8760];

export interface ShortLivedAsset {
  readonly request: NetworkRequest;
  /** 0 if the response gives none. */
  readonly lifetimeSeconds: number;
  /** What an average repeat visit downloads again. */
  readonly wastedBytes: number;
}

export const cache: InsightRule<{ assets: readonly ShortLivedAsset[] }> = (_, { requests }) => {
  if (requests.length === 0) return unchecked('requests');
  if (!requests.some((request) => request.responseHeaders)) return unchecked('responseHeaders');
  const assets = requests
    .filter(
      (request) =>
        isStaticAsset(request) && CACHEABLE_STATUSES.has(request.status) && request.url.startsWith('http'),
    )
    .flatMap((request) => {
      const lifetimeSeconds = lifetimeOf(request);
      if (lifetimeSeconds === undefined || lifetimeSeconds >= LONG_LIFETIME_SECONDS) return [];
      return {
        request,
        lifetimeSeconds,
        wastedBytes: Math.round((1 - hitChance(lifetimeSeconds)) * request.transferBytes),
      };
    })
    .sort((a, b) => b.wastedBytes - a.wastedBytes);
  return {
    state: failIf(assets.length > 0),
    data: { assets },
    evidence: assets.map(({ request }) => request),
    savings: { bytes: assets.reduce((total, { wastedBytes }) => total + wastedBytes, 0) },
  };
};

/** Undefined where the server means it not to be cached. */
function lifetimeOf({ responseHeaders: headers, responseDate }: NetworkRequest): number | undefined {
  if (!headers) return undefined;
  const control = (headers.get('cache-control') ?? headers.get('pragma') ?? '').toLowerCase();
  if (DELIBERATELY_UNCACHED.test(control)) return undefined;
  const maxAge = /(?:^|,)\s*max-age\s*=\s*(-?\d+)/.exec(control)?.[1];
  const expires = headers.get('expires');
  if (maxAge === undefined && !expires) return 0;
  const now = responseDate ?? Date.parse(headers.get('date') ?? '');
  const seconds = maxAge === undefined ? Math.ceil((Date.parse(expires ?? '') - now) / 1000) : Number(maxAge);
  return seconds > 0 ? seconds : undefined;
}

function hitChance(lifetimeSeconds: number): number {
  const hours = lifetimeSeconds / 3600;
  const below = HIT_DECILE_HOURS.findLastIndex((decile) => decile <= hours);
  const [from, to] = HIT_DECILE_HOURS.slice(below);
  return (below + (hours - from) / (to - from)) / 10;
}
