import { type LargestPaint, micros } from '@tracebrief/trace';
import { type InsightRule, unchecked } from '../model.js';

const GOOD_LCP = 2_500_000;

export const lcpBreakdown: InsightRule<LargestPaint> = (_, { kind, start, lcp, document }) => {
  if (!lcp) return unchecked(kind === 'none' ? 'pageLoad' : 'largestPaint');
  return {
    state: lcp.value > GOOD_LCP ? 'fail' : 'informative',
    data: lcp,
    evidence: [lcp.request, document].filter((request) => request !== undefined),
    window: { start, end: micros(start + lcp.value) },
    lacks: kind === 'hard' && !lcp.subparts ? (document ? 'requestTiming' : 'documentRequest') : undefined,
  };
};
