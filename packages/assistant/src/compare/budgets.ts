import type { BudgetResult } from '@tracebrief/analysis/compare';
import { codeSpan } from '../text/index.js';
import {
  amountJson,
  asIs,
  flawText,
  type Quote,
  subjectJson,
  subjectLabel,
  UNITS,
  unitJson,
} from './subjects.js';

function causeText({ cause, unit }: BudgetResult, quote: Quote): string | undefined {
  if (!cause) return undefined;
  const amount = UNITS[unit](cause.value);
  if ('subject' in cause) return `${subjectLabel(cause.subject, quote)} is the largest, at ${amount}`;
  return cause.type === 'path' ? `${quote(cause.text)} takes ${amount}` : quote(cause.text);
}

const fixOf = ({ cause }: BudgetResult) => (cause && 'fix' in cause ? cause.fix : undefined);

/** `LCP 3100 ms is over its budget of 2500 ms`. */
export function budgetHeadline(result: BudgetResult, quote: Quote = asIs): string {
  const { subject, unit, value, limit, verdict, flaw } = result;
  const label = subjectLabel(subject, quote);
  if (flaw) return `${label} cannot be held to its budget, since ${flawText(flaw, quote)}`;
  if (value === undefined) return `${label} has a budget, but was not recorded`;
  return `${label} ${UNITS[unit](value)} is ${verdict === 'met' ? 'within' : 'over'} its budget of ${UNITS[unit](limit)}`;
}

/** The headline, with the cause and its fix. */
export function budgetText(result: BudgetResult, quote: Quote = asIs): string {
  const [cause, fix] = [causeText(result, quote), fixOf(result)];
  return `${budgetHeadline(result, quote)}${cause ? `. Cause: ${cause}` : ''}${fix ? `. Fix: ${quote(fix)}` : ''}`;
}

/** For a script. Times are milliseconds. */
export function budgetJson(result: BudgetResult) {
  const { subject, unit, limit, value, verdict } = result;
  return {
    ...subjectJson(subject),
    unit: unitJson(unit),
    limit: amountJson(unit, limit),
    value: value === undefined ? null : amountJson(unit, value),
    verdict,
    cause: causeText(result, asIs) ?? null,
    fix: fixOf(result) ?? null,
  };
}

export const budgetsMarkdown = (results: readonly BudgetResult[]): string =>
  `## Budgets\n\n${results.map((result) => `- ${budgetText(result, codeSpan)}`).join('\n')}`;
