import type { LayoutShift, ShiftCluster } from '@tracebrief/trace';
import { VITAL_LIMITS } from '../../vital-limits.js';
import { type ShiftCulprit, shiftCulprits } from '../evidence/shift-culprits.js';
import type { InsightRule } from '../model.js';

export interface ClsCulpritsData {
  /** The cluster that sets CLS. */
  readonly cluster: ShiftCluster;
  /** Its shifts, largest first. */
  readonly shifts: readonly { readonly shift: LayoutShift; readonly culprits: readonly ShiftCulprit[] }[];
  readonly otherClusters: readonly ShiftCluster[];
}

export const clsCulprits: InsightRule<ClsCulpritsData> = (analysis, { shiftClusters }) => {
  const [cluster, ...otherClusters] = shiftClusters;
  if (!cluster) return { state: 'pass' };
  const shifts = cluster.shifts
    .toSorted((a, b) => b.score - a.score)
    .map((shift) => ({ shift, culprits: shiftCulprits(analysis, shift) }));
  const requests = shifts.flatMap(({ culprits }) =>
    culprits.flatMap((culprit) => ('request' in culprit && culprit.request) || []),
  );
  return {
    state: cluster.score > VITAL_LIMITS.CLS.good ? 'fail' : 'informative',
    data: { cluster, shifts, otherClusters },
    evidence: [...shifts.map(({ shift: { key, time } }) => ({ key, start: time, end: time })), ...requests],
  };
};
