import type { Cause, Comparison, ComparisonWarning, Difference, Sides } from '@tracebrief/analysis/compare';
import { budgetJson } from './budgets.js';
import { amountJson, asIs, flawText, subjectJson, unitJson } from './subjects.js';
import { warningText } from './warnings.js';

function figuresJson(figures: Difference | Cause) {
  const { unit, cpu } = figures;
  const sides = ({ base, head }: Sides<number>) => ({
    base: amountJson(unit, base),
    head: amountJson(unit, head),
    change: amountJson(unit, head - base),
  });
  return { unit: unitJson(unit), ...sides(figures), cpu: cpu ? sides(cpu) : null };
}

function differenceJson(difference: Difference) {
  const { subject, effect, p, verdict, runsNeeded } = difference;
  return {
    ...subjectJson(subject),
    ...figuresJson(difference),
    effect,
    p: p ?? null,
    verdict,
    ...(runsNeeded && { runsNeeded }),
  };
}

/** For a script. Times are milliseconds. */
export function comparisonJson(comparison: Comparison) {
  const { verdict, method, runs } = comparison;
  const warningJson = (each: ComparisonWarning) => ({
    code: each.code,
    message: warningText(each, comparison, asIs),
  });
  return {
    verdict,
    regressions: comparison.regressions.map(differenceJson),
    improvements: comparison.improvements.map(differenceJson),
    moved: comparison.moved.map(differenceJson),
    inconclusive: comparison.inconclusive.map(differenceJson),
    metrics: comparison.metrics.map(differenceJson),
    causes: comparison.causes.map((cause) => ({
      of: subjectJson(cause.of),
      type: cause.type,
      text: cause.text,
      fix: cause.fix ?? null,
      ...figuresJson(cause),
    })),
    budgets: comparison.budgets.map(budgetJson),
    method,
    runs,
    setAside: comparison.setAside.map(({ side, name, flaw }) => ({
      side,
      name,
      reason: flawText(flaw, asIs),
    })),
    obstacles: comparison.obstacles.map(warningJson),
    warnings: comparison.warnings.map(warningJson),
  };
}
