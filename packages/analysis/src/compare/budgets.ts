import { median } from 'simple-statistics';
import { timingId, UNIT_OF } from './metrics.js';
import type { Budget, BudgetResult, RunSummary } from './model.js';
import { flawOf } from './screening.js';

/** Work anywhere on the thread stands in where blocking time has no finding. */
function causeOf({ parts, measures }: RunSummary, id: string): BudgetResult['cause'] {
  if (id === 'bytes')
    return measures.find(({ subject, unit }) => subject.type === 'request' && unit === 'bytes');
  const sources = [id, ...(id === 'blockingTime' ? ['busyTime'] : id === 'fcp' ? ['lcp'] : [])];
  const own = sources.flatMap((of) => parts.filter((part) => part.of === of));
  return own.find(({ type }) => type === 'finding') ?? own[0];
}

/** Holds the median of some runs to each limit. A run that failed can break a budget, and cannot meet one. */
export function checkBudgets(runs: readonly RunSummary[], budgets: readonly Budget[]): BudgetResult[] {
  const flaw = runs.map((run) => flawOf(run, ({ lacks }) => lacks === 'page')).find(Boolean);
  return judgeBudgets(runs, budgets).map((result) =>
    flaw && result.verdict === 'met' ? { ...result, verdict: 'not-measured', flaw } : result,
  );
}

/** For runs that are known to be sound. */
export function judgeBudgets(runs: readonly RunSummary[], budgets: readonly Budget[]): BudgetResult[] {
  return budgets.map((budget) => {
    const { subject, limit } = budget;
    const id = subject.type === 'metric' ? subject.metric : timingId(subject.name);
    const unit = subject.type === 'metric' ? UNIT_OF[subject.metric] : 'time';
    const values = runs.flatMap(({ measures }) => measures.find((each) => each.id === id)?.value ?? []);
    if (values.length === 0 || values.length < runs.length)
      return { ...budget, unit, value: undefined, verdict: 'not-measured', cause: undefined };
    const value = median(values);
    if (value <= limit) return { ...budget, unit, value, verdict: 'met', cause: undefined };
    const typical = runs[values.indexOf(Math.min(...values.filter((each) => each >= value)))];
    return { ...budget, unit, value, verdict: 'broken', cause: causeOf(typical, id) };
  });
}
