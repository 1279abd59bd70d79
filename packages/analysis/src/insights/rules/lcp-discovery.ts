import { type Micros, micros, type NetworkRequest } from '@tracebrief/trace';
import { failIf, type InsightRule, unchecked } from '../model.js';

export interface LcpDiscoveryData {
  readonly request: NetworkRequest;
  /** It has `fetchpriority="high"`. */
  readonly prioritized: boolean;
  /** It is in the HTML or preloaded. */
  readonly discoverable: boolean;
  /** It is not lazy, or a preload makes up for that. */
  readonly eager: boolean;
  /** From the document's first byte, the earliest that it could have been found, to its request. */
  readonly delay: Micros | undefined;
}

export const lcpDiscovery: InsightRule<LcpDiscoveryData> = (_, { kind, lcp, document }) => {
  if (kind !== 'hard') return unchecked('pageLoad');
  if (!lcp) return unchecked('largestPaint');
  if (!document) return unchecked('documentRequest');
  const { request } = lcp;
  if (!request) return lcp.type === 'text' ? { state: 'pass' } : unchecked('imageRequest');

  const { initiator, isLinkPreload } = request;
  const delay = lcp.subparts?.loadDelay;
  const data = {
    request,
    prioritized: request.fetchPriorityHint === 'high',
    discoverable: isLinkPreload || (initiator.type === 'parser' && initiator.request === document),
    eager: isLinkPreload || !lcp.lazy,
    delay,
  };
  return {
    state: failIf(!(data.prioritized && data.discoverable && data.eager)),
    data,
    evidence: [request],
    window: { start: micros(request.start - Math.max(0, delay ?? 0)), end: request.end },
    // A priority hint alone does not make the request start sooner.
    savings: !request.detailed || (data.discoverable && data.eager) ? undefined : { lcp: delay },
    lacks: request.detailed ? undefined : 'initiators',
  };
};
