import { type Micros, micros, type NetworkRequest } from '@tracebrief/trace';
import { type InsightRule, unchecked } from '../model.js';

const MIN_SAVING = 50_000;

export interface RenderBlockingData {
  /** The last to finish first: that one held the paint. */
  readonly requests: readonly NetworkRequest[];
  /** The point in time. */
  readonly firstPaint: Micros;
}

export const renderBlocking: InsightRule<RenderBlockingData> = (_, navigation) => {
  const { kind, start, frameId, document, lcp } = navigation;
  if (kind !== 'hard') return unchecked('pageLoad');
  if (navigation.firstPaint === undefined) return unchecked('firstPaint');
  const firstPaint = micros(start + navigation.firstPaint);
  const requests = navigation.requests
    .filter(
      (each) =>
        each.renderBlocking && each.frameId === frameId && each.start >= start && each.lastByte <= firstPaint,
    )
    .sort((a, b) => b.lastByte - a.lastByte);
  if (requests.length === 0) {
    const isRecorded = navigation.requests.some((request) => request.blockingStatus);
    const hasCandidates = navigation.requests.some(({ resourceType }) =>
      /Script|Stylesheet/.test(resourceType),
    );
    return hasCandidates && !isRecorded ? unchecked('blockingStatus') : { state: 'pass' };
  }

  // Without them, the page could have painted no sooner than it was there and had asked for the first of them.
  const firstAsked = requests.reduce((earliest, request) => Math.min(earliest, request.start), Infinity);
  const held = requests[0].lastByte - Math.max(firstAsked, document?.lastByte ?? firstAsked);
  const saving = held >= MIN_SAVING ? micros(held) : undefined;
  return {
    state: 'fail',
    data: { requests, firstPaint },
    evidence: requests,
    // An image has its own download to wait for.
    savings: { fcp: saving, lcp: lcp?.type === 'text' ? saving : undefined },
  };
};
