import { findByKey } from '@tracebrief/trace';
import { causeKey } from '../causes.js';
import { functionSource } from '../code/index.js';
import type { FindingReport } from '../findings/index.js';
import { ms } from '../text/index.js';
import type { Session } from '../types.js';
import { type Html, html } from './html.js';

/** A report leaves the team, so it holds the lines around the cause and not the whole function. */
const ROWS_AROUND = 5;
/** Microseconds. Less would be printed as 0. */
const LEAST_TIME = 50;

/** The lines around a finding's line, with their cost. Nothing where the cause is not code that is held. */
export function hotLines(session: Session, finding: FindingReport): Html | undefined {
  const { location } = finding;
  const found = findByKey(session.analysis.trace, causeKey(finding) ?? '');
  if (!location || found?.type !== 'slice') return undefined;
  const isOnLine = ({ line }: { line: number }) => line === location.line;
  const rows = functionSource(session, found)?.listings.find(
    ({ file, rows }) => session.redactor.url(file) === location.file && rows.some(isOnLine),
  )?.rows;
  if (!rows) return undefined;

  // A minified line comes in many pieces.
  const cause = rows.filter(isOnLine).reduce((a, b) => (b.time > a.time ? b : a));
  const at = rows.indexOf(cause);
  const shown = rows.slice(Math.max(0, at - ROWS_AROUND), at + ROWS_AROUND + 1).map(
    (row) => html`<tr${row === cause && html` class="cause"`}>
<td>${row.time >= LEAST_TIME && ms(row.time)}</td><th>${row.line}${row.column && `:${row.column}`}</th><td>${row.text}</td></tr>`,
  );
  return html`<table class="source"><caption>${location.file}</caption>${shown}</table>`;
}
