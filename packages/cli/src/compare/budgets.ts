import { type Budget, checkBudgets } from '@tracebrief/analysis/compare';
import type { Session } from '@tracebrief/assistant';
import {
  budgetHeadline,
  budgetJson,
  budgetsMarkdown,
  budgetText,
  summarizeSession,
} from '@tracebrief/assistant/compare';
import { EXIT } from '../errors.js';
import { warn } from '../output.js';

/** Holds one trace to its budgets, sets the exit code, and returns what a diagnosis adds in each format. */
export function enforceBudgets(session: Session, budgets: readonly Budget[]) {
  const results = checkBudgets([summarizeSession(session)], budgets);
  const failed = results.filter(({ verdict }) => verdict !== 'met');
  // A diagnosis that is cut to a token budget has no room for them.
  for (const result of failed) warn(budgetHeadline(result));
  if (failed.length > 0)
    process.exitCode = failed.some(({ verdict }) => verdict === 'not-measured')
      ? EXIT.badInput
      : EXIT.regression;
  return {
    json: { budgets: results.map(budgetJson) },
    markdown: budgetsMarkdown(results),
    text: results.map((result) => budgetText(result)).join('\n'),
  };
}
