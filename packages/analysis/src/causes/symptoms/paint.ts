import { lengthOf, type Micros, micros, type Navigation } from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import { VITAL_LIMITS } from '../../vital-limits.js';
import type { Suspect } from '../model.js';
import {
  inPhase,
  LEAST_TIME,
  lateDiscovery,
  renderShares,
  requestShares,
  type Share,
  streamingShares,
} from '../paths/paint-shares.js';

/** Past these a paint is not good. A route change has no network round trips to excuse it, so its bar is lower. */
const GOOD = { lcp: VITAL_LIMITS.LCP.good, fcp: VITAL_LIMITS.FCP.good, softNavigation: 1_000_000 };

function sharesOf(
  analysis: Analysis,
  navigation: Navigation,
  total: Micros,
  type: keyof typeof GOOD,
): Share[] {
  const { start, document, lcp } = navigation;
  let reached = start;
  const next = (length: number) => {
    const window = { start: reached, end: micros(reached + length) };
    reached = window.end;
    return window;
  };
  const subparts = type === 'lcp' ? lcp?.subparts : undefined;
  const ttfb = subparts?.ttfb ?? micros(Math.max(0, (document?.network?.firstByte ?? start) - start));
  const waiting = next(ttfb);
  const shares = document ? inPhase('ttfb', ttfb, requestShares(analysis, document, waiting)) : [];
  if (lcp?.request && subparts?.loadDelay !== undefined && subparts.loadDuration !== undefined) {
    const [delay, load] = [next(subparts.loadDelay), next(subparts.loadDuration)];
    // Nothing can be found in a document that has not arrived.
    const found = {
      start: micros(Math.min(delay.end, Math.max(delay.start, document?.lastByte ?? 0))),
      end: delay.end,
    };
    const late = lengthOf(found) >= LEAST_TIME ? [lateDiscovery(analysis, lcp.request, lcp.lazy, found)] : [];
    shares.push(
      ...inPhase('loadDelay', subparts.loadDelay, [...streamingShares(analysis, document, delay), ...late]),
    );
    shares.push(
      ...inPhase('loadDuration', subparts.loadDuration, requestShares(analysis, lcp.request, load)),
    );
  }
  const rendering = next(start + total - reached);
  const streaming = streamingShares(analysis, document, rendering);
  const rest = {
    start:
      streaming.length > 0 && document ? micros(Math.min(document.lastByte, rendering.end)) : rendering.start,
    end: rendering.end,
  };
  const late = [...streaming, ...renderShares(analysis, navigation, rest)];
  return [...shares, ...(subparts ? inPhase('renderDelay', subparts.renderDelay, late) : late)];
}

/** What made a navigation's largest paint late or, where it has none, its first. */
export function slowPaints(analysis: Analysis): Suspect[] {
  return analysis.trace.page.navigations.flatMap((navigation) => {
    const { kind, lcp, fcp } = navigation;
    const type = kind === 'soft' ? 'softNavigation' : lcp ? 'lcp' : 'fcp';
    const total = lcp?.value ?? fcp;
    if (total === undefined || total < GOOD[type] / 3) return [];
    const isBad = total > GOOD[type] || (fcp ?? 0) > GOOD.fcp;
    const shares = sharesOf(analysis, navigation, total, type).filter(
      ({ time }) => time >= Math.max(LEAST_TIME, total / 8),
    );
    const largest = shares.reduce((most, { time }) => Math.max(most, time), 0);
    return shares.map(
      ({ cause, time, chain, window }): Suspect => ({
        cause,
        chain,
        window,
        effect: {
          type,
          navigation,
          total,
          time,
          cost: time * (isBad ? 1 : 0.5),
          isProblem: isBad && (time === largest || time >= total / 4),
        },
      }),
    );
  });
}
