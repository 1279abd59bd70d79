import type { FileText } from '@tracebrief/analysis';
import type { Session } from '../types.js';
import { codeLine, redactedText } from './redacted-text.js';

const QUOTE_LENGTH = 100;
/** Of a longer line, this much before the column is quoted. */
const LEAD = 20;
/** Redaction reads this far to each side, to see a secret's name and its end without reading a whole bundle. */
const CONTEXT = 5000;

/** The code at a position that counts from 1: one short line, redacted and escaped. Empty if there is none. */
export function quoteCode(session: Session, source: FileText, at: { line: number; column: number }): string {
  const { file, text } = source;
  let lineStart = 0;
  for (let line = 1; line < at.line; line++) {
    lineStart = text.indexOf('\n', lineStart) + 1;
    if (lineStart === 0) return '';
  }
  const lineEnd = text.includes('\n', lineStart) ? text.indexOf('\n', lineStart) : text.length;
  const indent = text.slice(lineStart, lineEnd).search(/\S|$/);
  const isWhole = lineEnd - lineStart - indent <= QUOTE_LENGTH;
  const start = lineStart + (isWhole ? indent : Math.max(indent, at.column - 1 - LEAD));
  const end = Math.min(lineEnd, start + QUOTE_LENGTH);

  // What is data in a document shows only from the start of its script.
  const isDocument = session.redactor.isDocument(file);
  const from = isDocument ? 0 : Math.max(0, start - CONTEXT);
  const safe = isDocument
    ? redactedText(session, source)
    : session.redactor.source(text.slice(from, end + CONTEXT));
  const quote = safe
    .slice(start - from, end - from)
    .trim()
    .replace(/\*{4,}/g, '***');
  return quote && `${start > lineStart + indent ? '…' : ''}${codeLine(quote)}${end < lineEnd ? '…' : ''}`;
}
