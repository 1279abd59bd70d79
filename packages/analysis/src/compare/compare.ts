import { changeOf, mapSides } from './amounts.js';
import { judgeBudgets } from './budgets.js';
import { causesOf } from './causes.js';
import { differencesOf, methodFor } from './differences.js';
import type { Budget, Comparison, Difference, RunSummary } from './model.js';
import { screen } from './screening.js';
import { isHeadline } from './thresholds.js';
import { warningsOf } from './warnings.js';

export interface CompareOptions {
  /** Limits for the head. */
  readonly budgets?: readonly Budget[];
  /** Compare what cannot be compared, and warn of it. */
  readonly force?: boolean;
}

function verdictOf({ obstacles, regressions, budgets, inconclusive }: Omit<Comparison, 'verdict'>) {
  if (obstacles.length > 0) return 'cannot-compare';
  if (regressions.length > 0) return 'regression';
  if (budgets.some(({ verdict }) => verdict === 'broken')) return 'over-budget';
  if (budgets.some(({ verdict }) => verdict === 'not-measured')) return 'cannot-compare';
  return inconclusive.some((each) => changeOf(each) > 0) ? 'inconclusive' : 'pass';
}

/** Compares runs of the same steps before (`base`) and after (`head`) a change. Each side needs one at least. */
export function compareRuns(
  base: readonly RunSummary[],
  head: readonly RunSummary[],
  { budgets = [], force = false }: CompareOptions = {},
): Comparison {
  if (base.length === 0 || head.length === 0) throw new RangeError('Each side of a comparison needs a run.');
  const { runs, setAside, obstacles, faults } = screen({ base, head });
  const counts = mapSides(runs, (side) => side.length);
  const canCompare = force || obstacles.length === 0;
  const { inOrder, ranked } = canCompare ? differencesOf(runs) : { inOrder: [], ranked: [] };
  // A page that lacks a part of itself is lighter, and no better for it.
  const isFair = (each: Difference) => faults.length === 0 || changeOf(each) >= 0;
  const withVerdict = (verdict: Difference['verdict']) =>
    ranked.filter((each) => each.verdict === verdict && isFair(each));
  const regressions = withVerdict('regression');
  const comparison = {
    method: methodFor(counts),
    runs: counts,
    metrics: inOrder
      .filter(isHeadline)
      .map((each): Difference => (isFair(each) ? each : { ...each, verdict: 'unchanged' })),
    regressions: canCompare ? [...faults, ...regressions] : [],
    improvements: withVerdict('improvement'),
    moved: withVerdict('moved'),
    inconclusive: withVerdict('inconclusive'),
    causes: causesOf(runs, regressions),
    budgets: canCompare ? judgeBudgets(runs.head, budgets) : [],
    setAside,
    obstacles: force ? [] : obstacles,
    warnings: canCompare ? [...obstacles, ...warningsOf(runs)] : [],
  };
  return { verdict: verdictOf(comparison), ...comparison };
}
