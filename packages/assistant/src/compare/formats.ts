import type { Comparison } from '@tracebrief/analysis/compare';
import { type Budget, fitLargest, fitList, fitSections } from '@tracebrief/serialize';
import { codeSpan } from '../text/index.js';
import { comparisonReport, type ReportRow } from './wording.js';

/** A pull request comment has a size limit, and nobody reads further. */
const MARKDOWN_ROWS = 20;

/** For a model: as much as fits the budget. */
export function comparisonText(comparison: Comparison, budget: Budget): string {
  const { headline, method, warnings, lists, tables } = comparisonReport(comparison);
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
    ...lists.map(({ title, items }) =>
      list(
        `${title}:`,
        items.map((item) => `- ${item}`),
      ),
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
  const { headline, method, warnings, lists, tables } = comparisonReport(comparison, codeSpan);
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
      ...lists.map(
        ({ title, items }) =>
          `**${title}**\n\n${items
            .slice(0, most)
            .map((item) => `- ${item}`)
            .join('\n')}`,
      ),
      ...tables.map((each) => table(each, most).join('\n')),
      method,
    ].join('\n\n');
  return fitLargest(MARKDOWN_ROWS, (most) => (most > 0 ? write(most) : `### ${headline}`), {
    maxTokens,
    countTokens,
  });
}
