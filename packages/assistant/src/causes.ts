import { findByKey, type Keyed } from '@tracebrief/trace';
import { functionSource, type Listing } from './code/index.js';
import { costedRows } from './code/listing.js';
import { redactedText } from './code/redacted-text.js';
import { type FindingReport, whySection } from './findings/index.js';
import type { Session } from './types.js';

// What the viewer and the HTML report show of a cause, beside `diagnose`.

/** A report leaves the team, so it holds the lines around the cause and not the whole function. */
const ROWS_AROUND = 5;

/** The lines around the one to look at. */
export interface CauseLines {
  readonly file: string;
  readonly rows: Listing['rows'];
  /** Which of the rows it is. */
  readonly at: number;
  /** Whether they are of the function that `causeKey` names, and so have their cost. */
  readonly isCosted: boolean;
}

/** The event that a finding ends at: the call, the request or the shift to look at first. */
export const causeKey = ({ chain, keys }: FindingReport): string | undefined =>
  chain.findLast(({ key }) => key)?.key ?? keys[0];

/** What led to one event. Empty where nothing is known. */
export const causesText = (session: Session, found: Keyed): string =>
  session.reply(whySection(session, found));

function plainRows(session: Session, isFile: (file: string) => boolean): Listing['rows'] {
  const source = session.analysis.code
    .texts()
    .find(({ url }) => isFile(url))
    ?.read();
  if (!source) return [];
  const { rows } = costedRows(redactedText(session, source), { source, span: undefined, costs: [] });
  // With no cost to go by, nothing says which piece of a minified line is meant.
  return rows.filter(({ column }) => !column).map((row) => ({ ...row, skipped: 0 }));
}

/** Undefined where a finding has no line, or its source is not held. */
export function causeLines(session: Session, finding: FindingReport): CauseLines | undefined {
  const { location } = finding;
  if (!location) return undefined;
  const isFile = (file: string) => session.redactor.url(file) === location.file;
  const isOnLine = ({ line }: { line: number }) => line === location.line;
  const found = findByKey(session.analysis.trace, causeKey(finding) ?? '');
  const listings = found?.type === 'slice' ? functionSource(session, found)?.listings : undefined;
  const costed = listings?.find(({ file, rows }) => isFile(file) && rows.some(isOnLine))?.rows;
  const rows = costed ?? plainRows(session, isFile);

  const [cause] = rows.filter(isOnLine).sort((a, b) => b.time - a.time);
  if (!cause) return undefined;
  const at = rows.indexOf(cause);
  const first = Math.max(0, at - ROWS_AROUND);
  return {
    file: location.file,
    rows: rows.slice(first, at + ROWS_AROUND + 1),
    at: at - first,
    isCosted: costed !== undefined,
  };
}
