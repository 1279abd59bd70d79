import type { Comparison } from '@tracebrief/analysis/compare';
import { comparisonReport, type ReportRow } from '@tracebrief/assistant/compare';
import { style } from '../style.js';

const COLOURS = {
  regression: 'red',
  improvement: 'green',
  moved: 'yellow',
  inconclusive: 'yellow',
  unchanged: 'dim',
} as const;
const MAX_LABEL_WIDTH = 56;

/** Aligned columns for a person to read. The report has escaped all text that came from a trace. */
export function comparisonForTerminal(comparison: Comparison): string {
  const { headline, method, warnings, lists, tables } = comparisonReport(comparison);
  const allRows = tables.flatMap(({ rows }) => rows);
  const width = (column: keyof ReportRow) =>
    allRows.reduce((most, row) => Math.max(most, row[column].length), 6);
  const labelWidth = Math.min(width('label'), MAX_LABEL_WIDTH);
  const figures = (base: string, head: string) =>
    `${base.padStart(width('base'))}  ${head.padStart(width('head'))}`;

  const line = ({ label, base, head, change, note, verdict }: ReportRow) =>
    `  ${label.padEnd(labelWidth)}  ${figures(base, head)}  ${style(COLOURS[verdict], `${change.padStart(width('change'))}  ${note}`.trimEnd())}`;
  const heading = (title: string) =>
    `${style('bold', title.padEnd(labelWidth + 2))}  ${style('dim', `${figures('base', 'head')}  ${'change'.padStart(width('change'))}`)}`;

  return [
    style(['bold', comparison.verdict === 'pass' ? 'green' : 'red'], headline),
    ...warnings.map((warning) => style('yellow', `Warning: ${warning}`)),
    ...lists.map(({ title, items }) => [style('bold', title), ...items].join('\n  ')),
    ...tables.map(({ title, rows }) => [heading(title), ...rows.map(line)].join('\n')),
    style('dim', method),
  ].join('\n\n');
}
