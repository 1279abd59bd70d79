import { micros, type Navigation } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { chainOf } from '../findings/chains.js';
import type { Link, Suspect } from '../findings/model.js';
import { paintWait, projectedWait, projectionBound, recordedWait } from '../findings/paths.js';
import { stepsOf } from '../findings/steps.js';
import { changerOf } from '../fixes/load/changer.js';
import { chargesOf } from '../fixes/load/charges.js';
import { PAINT_FIXES } from '../fixes/load/index.js';
import type { Charge, PaintWait } from '../fixes/load/model.js';
import { firstStop } from '../fixes/load/script-redirect.js';
import { edgeIntoFrame } from '../fixes/load/wait.js';
import { PAINT } from '../policy.js';
import { totalOf } from '../ranges.js';
import { VITAL_LIMITS } from '../vital-limits.js';

/** Past these a paint is not good. A route change has no network round trips to excuse it, so its bar is lower. */
const GOOD = {
  lcp: VITAL_LIMITS.LCP.good,
  redirected: VITAL_LIMITS.LCP.good,
  projected: VITAL_LIMITS.LCP.fair,
  fcp: VITAL_LIMITS.FCP.good,
  softNavigation: 1_000_000,
};
const METRICS = {
  lcp: 'LCP',
  projected: 'LCP',
  softNavigation: 'LCP',
  fcp: 'FCP',
  redirected: 'wait',
} as const;

const paintTime = ({ lcp, fcp }: Navigation) => lcp?.value ?? fcp ?? 0;

const slowestLoads = ({ trace }: Analysis) =>
  trace.page.navigations
    .filter((navigation) => paintTime(navigation) > 0)
    .sort((a, b) => paintTime(b) - paintTime(a))
    .slice(0, PAINT.mostLoads);

function chainToPaint(wait: PaintWait, charge: Charge): Link[] {
  const chain = chainOf(wait.analysis, stepsOf(wait.analysis, wait.path, wait.latency), charge);
  const edge = edgeIntoFrame(wait);
  const by = edge?.rule === 'change' ? changerOf(wait) : undefined;
  if (!edge || !by) return chain;
  const after = chain.findIndex((link) => link.type === 'step' && link.step.start >= wait.timeline.at(edge));
  return chain.toSpliced(after < 0 ? chain.length : after, 0, { type: 'change', by, basis: edge.basis });
}

function suspectsOf(wait: PaintWait, type: keyof typeof GOOD): Suspect[] {
  const { total, paint, graph } = wait;
  const isBad = total > GOOD[type];
  const charges = chargesOf(wait, PAINT_FIXES).filter(({ cause }) => isBad || cause.kind !== 'unexplained');
  return charges.map((charge, rank) => {
    const { cause, saving, spans, related } = charge;
    const time = totalOf(spans);
    // Two causes side by side each save little alone, and the wait still has to be told.
    const cost = Math.max(saving, time / 4) * (isBad ? 1 : 0.5);
    return {
      cause,
      related,
      basis: type === 'projected' ? 'projected' : charge.basis,
      saving: cause.kind === 'unexplained' ? undefined : { metric: METRICS[type], time: saving, total },
      chain: chainToPaint(wait, charge),
      window:
        type === 'projected'
          ? { start: graph.floor, end: paint.time }
          : { start: spans[0].start, end: spans[spans.length - 1].end },
      effect: {
        type,
        navigation: paint.navigation,
        total,
        time,
        cost,
        isProblem: isBad && (rank === 0 || saving >= total / 4),
      },
    };
  });
}

/** The waits for a paint that are long enough to explain. */
export const slowWaits = (analysis: Analysis) =>
  analysis.memo(slowestLoads).flatMap((navigation) => {
    const floor = firstStop(analysis, navigation).start;
    const type =
      navigation.kind === 'soft'
        ? 'softNavigation'
        : floor < navigation.start
          ? 'redirected'
          : navigation.lcp
            ? 'lcp'
            : 'fcp';
    if (navigation.start - floor + paintTime(navigation) < GOOD[type] * 0.4) return [];
    const wait =
      type === 'redirected' ? paintWait(analysis, navigation, { floor }) : recordedWait(analysis, navigation);
    return wait ? ({ wait, type } as const) : [];
  });

/** What made a navigation's largest paint late or, where it has none, its first. */
export const slowPaints = (analysis: Analysis): Suspect[] =>
  analysis.memo(slowWaits).flatMap(({ wait, type }) => suspectsOf(wait, type));

/** The main cause of a load that would be poor on a slow phone, unless it is a problem as recorded too. */
export function projectedPaints(analysis: Analysis): Suspect[] {
  const measured = new Set(
    analysis.memo(slowPaints).flatMap(({ cause, effect }) => (effect.isProblem ? cause.id : [])),
  );
  const hasInput = analysis.trace.page.interactions.length > 0;
  return analysis.memo(slowestLoads).flatMap((navigation) => {
    const wait =
      projectionBound(navigation) > GOOD.projected ? projectedWait(analysis, navigation) : undefined;
    if (!wait || wait.total <= GOOD.projected) return [];
    const suspect = suspectsOf(wait, 'projected').at(0);
    if (!suspect?.saving || measured.has(suspect.cause.id)) return [];
    const { cause, effect, saving } = suspect;
    // Whoever records an input is asking about that, from a local server that need not be the real one.
    const isAsked = !hasInput || (cause.kind === 'download' && cause.request.resourceType === 'Image');
    const isProblem = isAsked && saving.time >= Math.max(GOOD.lcp, wait.total / 3);
    return {
      ...suspect,
      effect: { ...effect, cost: micros(effect.cost * PAINT.projectedWeight), isProblem },
    };
  });
}
