import type { FileText } from '@tracebrief/analysis';
import type { Session } from '../types.js';
import { offsetOfLine } from './excerpt.js';
import { codeLine, redactedPart, withShortMasks } from './redacted-text.js';

const QUOTE_LENGTH = 100;
/** Of a longer line, this share of the quote comes before the column. */
const LEAD = 0.2;

/** The code at a position that counts from 1: one short line, redacted and escaped. Empty if there is none. */
export function quoteCode(
  session: Session,
  source: FileText,
  at: { line: number; column: number },
  length = QUOTE_LENGTH,
): string {
  const { text } = source;
  const lineStart = offsetOfLine(text, at.line);
  if (lineStart === undefined) return '';
  const lineEnd = text.includes('\n', lineStart) ? text.indexOf('\n', lineStart) : text.length;
  const indent = text.slice(lineStart, lineEnd).search(/\S|$/);
  const isWhole = lineEnd - lineStart - indent <= length;
  const start = lineStart + (isWhole ? indent : Math.max(indent, at.column - 1 - length * LEAD));
  const end = Math.min(lineEnd, start + length);
  const quote = withShortMasks(redactedPart(session, source, start, end).trim());
  return quote && `${start > lineStart + indent ? '…' : ''}${codeLine(quote)}${end < lineEnd ? '…' : ''}`;
}
