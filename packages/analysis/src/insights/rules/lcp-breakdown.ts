import { type LargestPaint, micros } from '@tracebrief/trace';
import { VITAL_LIMITS } from '../../vital-limits.js';
import { type InsightRule, unchecked } from '../model.js';

export const lcpBreakdown: InsightRule<LargestPaint> = (_, { kind, start, lcp, document }) => {
  if (!lcp) return unchecked(kind === 'none' ? 'pageLoad' : 'largestPaint');
  return {
    state: lcp.value > VITAL_LIMITS.LCP.good ? 'fail' : 'informative',
    data: lcp,
    evidence: [lcp.request, document].filter((request) => request !== undefined),
    window: { start, end: micros(start + lcp.value) },
    lacks: kind === 'hard' && !lcp.subparts ? (document ? 'requestTiming' : 'documentRequest') : undefined,
  };
};
