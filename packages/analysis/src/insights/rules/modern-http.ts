import type { NetworkRequest } from '@tracebrief/trace';
import { originOf } from '@tracebrief/trace/internal';
import { cached } from '../../cached.js';
import { isStaticAsset } from '../evidence/static-assets.js';
import { failIf, type InsightRule, unchecked } from '../model.js';

/** As many as Chrome's connections to one HTTP/1.1 origin. */
const MIN_ASSETS = 6;
const TRACKING_PIXEL_BYTES = 100;
const LOCAL_ORIGIN = /^https?:\/\/(?:127\.0\.0\.1|(?:[^:]*\.)?localhost)(?::|$)/;

export interface OldHttpOrigin {
  readonly origin: string;
  /** One for each URL, the longest queued first. */
  readonly requests: readonly NetworkRequest[];
}

export const modernHttp: InsightRule<{ origins: readonly OldHttpOrigin[] }> = (
  { entities },
  { requests },
) => {
  if (requests.length === 0) return unchecked('requests');
  if (!requests.some((request) => request.protocol)) return unchecked('protocols');
  const isTrackingPixel = ({ url, decodedBytes }: NetworkRequest) => {
    const entity = decodedBytes < TRACKING_PIXEL_BYTES ? entities.of(url) : undefined;
    return entity?.thirdParty && entity.category !== undefined;
  };

  const byOrigin = new Map<string, NetworkRequest[]>();
  for (const request of requests) cached(byOrigin, originOf(request.url), () => []).push(request);
  const origins = [...byOrigin]
    .filter(
      ([origin, all]) =>
        !LOCAL_ORIGIN.test(origin) &&
        all.filter((each) => isStaticAsset(each) && !isTrackingPixel(each)).length >= MIN_ASSETS,
    )
    .map(([origin, all]) => {
      const old = all.filter(
        ({ protocol, fromServiceWorker }) => /^http\/[01]/i.test(protocol) && !fromServiceWorker,
      );
      const distinct = [...new Map(old.map((request) => [request.url, request])).values()];
      return { origin, requests: distinct.sort((a, b) => b.phases.queueing - a.phases.queueing) };
    })
    .filter((origin) => origin.requests.length > 0)
    .sort((a, b) => b.requests.length - a.requests.length);
  return {
    state: failIf(origins.length > 0),
    data: { origins },
    evidence: origins.flatMap((origin) => origin.requests),
  };
};
