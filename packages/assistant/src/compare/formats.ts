import type { Comparison, Difference } from '@tracebrief/analysis/compare';
import { type Budget, fitLargest, fitList, fitSections } from '@tracebrief/serialize';
import { toMs } from '@tracebrief/trace';
import { codeSpan } from '../text/index.js';
import { comparisonReport, METRIC_NAMES, type ReportRow, warningText } from './wording.js';

/** A pull request comment has a size limit, and nobody reads further. */
const MARKDOWN_ROWS = 20;

/** For a model: as much as fits the budget. */
export function comparisonText(comparison: Comparison, budget: Budget): string {
  const { headline, method, warnings, tables } = comparisonReport(comparison);
  const list = (title: string | undefined, items: readonly string[]) => (maxTokens: number) =>
    fitList({ title, items, row: (item) => item }, { ...budget, maxTokens });
  const line = ({ label, base, head, note }: ReportRow) =>
    `- ${label}: ${base} to ${head}${note && `, ${note}`}`;
  const sections = [
    headline,
    (maxTokens: number) =>
      fitList({ items: [method], row: (item) => item, rest: () => '' }, { ...budget, maxTokens }),
    list(
      undefined,
      warnings.map((warning) => `Warning: ${warning}`),
    ),
    ...tables.map(({ title, rows }) => list(`${title}:`, rows.map(line))),
  ];
  return fitSections(sections, budget);
}

/** For a pull request. A budget shortens the tables, down to the headline alone. */
export function comparisonMarkdown(
  comparison: Comparison,
  { maxTokens = Infinity, countTokens }: Partial<Budget> = {},
): string {
  const { headline, method, warnings, tables } = comparisonReport(comparison, codeSpan);
  const line = ({ label, base, head, change, note, verdict }: ReportRow) =>
    `| ${label} | ${base} | ${head} | ${verdict === 'regression' ? `**${change}**` : change} | ${note} |`;
  const table = ({ title, rows }: (typeof tables)[number], most: number) => [
    `| ${title} | Base | Head | Change | |`,
    '| --- | ---: | ---: | ---: | --- |',
    ...rows.slice(0, most).map(line),
    ...(rows.length > most ? [`| ${rows.length - most} more | | | | |`] : []),
  ];
  const write = (most: number) =>
    [
      `### ${headline}`,
      ...warnings.map((warning) => `> **Warning:** ${warning}`),
      ...tables.map((each) => table(each, most).join('\n')),
      method,
    ].join('\n\n');
  return fitLargest(MARKDOWN_ROWS, (most) => (most > 0 ? write(most) : `### ${headline}`), {
    maxTokens,
    countTokens,
  });
}

function differenceJson({ subject, unit, base, head, effect, p, verdict }: Difference) {
  const value = (amount: number) => (unit === 'time' ? toMs(amount) : Number(amount.toFixed(4)));
  return {
    ...subject,
    ...(subject.type === 'metric' && { name: METRIC_NAMES[subject.metric] }),
    unit: unit === 'time' ? 'ms' : unit,
    base: value(base),
    head: value(head),
    change: value(head - base),
    effect,
    p: p ?? null,
    verdict,
  };
}

/** For a script. Times are milliseconds. */
export function comparisonJson(comparison: Comparison) {
  const { regressions, improvements, moved, metrics, method, runs, warnings } = comparison;
  return {
    regressions: regressions.map(differenceJson),
    improvements: improvements.map(differenceJson),
    moved: moved.map(differenceJson),
    metrics: metrics.map(differenceJson),
    method,
    runs,
    warnings: warnings.map((each) => ({
      code: each.code,
      message: warningText(each, comparison, (text) => text),
    })),
  };
}
