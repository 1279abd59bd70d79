import { mapSides } from './amounts.js';
import { driftOf } from './drift.js';
import type { ComparisonWarning, RunSummary, Sides } from './model.js';
import { isHeadline } from './thresholds.js';

const MOST_PARTIAL = 8;
const NOTABLE_DRIFT = 0.1;

export function warningsOf(runs: Sides<readonly RunSummary[]>): ComparisonWarning[] {
  const countWith = (has: (run: RunSummary) => boolean) => mapSides(runs, (side) => side.filter(has).length);
  const all = [...runs.base, ...runs.head];
  const headlines = new Map(
    all.flatMap(({ measures }) => measures.filter(isHeadline).map((each) => [each.id, each])),
  );
  const isShared = runs.base.some((base) => runs.head.some((head) => head.fingerprint === base.fingerprint));
  const drift = driftOf(runs);

  return [
    ...(Math.abs(drift) >= NOTABLE_DRIFT ? [{ code: 'machine-drift' as const, share: drift }] : []),
    ...(isShared ? [{ code: 'shared-run' as const }] : []),
    ...[...headlines.values()]
      .map(({ id, subject }) => ({
        code: 'partial-metric' as const,
        subject,
        ...countWith(({ measures }) => measures.some((each) => each.id === id)),
      }))
      .filter(({ base, head }) => base + head < all.length)
      // A user timing that is new, or has a new name in each run, is no loss.
      .filter(({ subject, base }) => subject.type === 'metric' || base === runs.base.length)
      .slice(0, MOST_PARTIAL),
    ...[...new Set(all.flatMap((run) => run.diagnostics))].map((diagnostic) => ({
      code: 'diagnostic' as const,
      diagnostic,
      ...countWith((run) => run.diagnostics.includes(diagnostic)),
    })),
  ];
}
