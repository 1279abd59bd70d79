import type { FunctionCode } from '@tracebrief/analysis';
import { fitLargest, type Section } from '@tracebrief/serialize';
import { firstIndex } from '@tracebrief/trace/internal';
import { ms, msValue, sum } from '../text/index.js';
import type { Session } from '../types.js';
import { codeLine } from './redacted-text.js';

/** A longer line is minified, and is listed in pieces. */
const LONG_LINE = 240;
/** A piece ends after a statement or a brace where one is near. */
const PIECE = /[\s\S]{40,140}?[;{}]|[\s\S]{1,140},|[\s\S]{1,140}/gu;
/** Less would be printed as 0. */
const LEAST_TIME = 50;

/** A line, or a piece of a long one. Lines and columns count from 1. */
export interface Row {
  readonly line: number;
  readonly column?: number;
  readonly text: string;
  time: number;
}

function rowsOf(text: string, start: number, end: number): Row[] {
  const rows: Row[] = [];
  for (let line = 1, from = 0; from < end; line++) {
    const lineBreak = text.indexOf('\n', from);
    const to = lineBreak < 0 ? text.length : lineBreak;
    if (to >= start && to - from > LONG_LINE) {
      const first = Math.max(from, start);
      for (const { 0: piece, index } of text.slice(first, Math.min(to, end)).matchAll(PIECE)) {
        rows.push({ line, column: first + index - from + 1, text: piece, time: 0 });
      }
    } else if (to >= start && text.slice(from, to).trim())
      rows.push({ line, text: text.slice(from, to), time: 0 });
    from = to + 1;
  }
  return rows;
}

function rowAt(rows: readonly Row[], { line, column }: { line: number; column: number }): number {
  const isAfter = (at: number) => (rows[at].line - line || (rows[at].column ?? 0) - Math.max(column, 1)) > 0;
  return Math.max(0, firstIndex(rows.length, isAfter) - 1);
}

/** The anchor and the costly rows first, then the others by how near they are to one of those. */
function byImportance(rows: readonly Row[], anchor: number): number[] {
  const costly = sum(rows, ({ time }) => time) / 50;
  const distance = rows.map(({ time }, at) => (at === anchor || time > costly ? 0 : Infinity));
  for (let at = 1; at < rows.length; at++) distance[at] = Math.min(distance[at], distance[at - 1] + 1);
  for (let at = rows.length - 2; at >= 0; at--) distance[at] = Math.min(distance[at], distance[at + 1] + 1);
  distance[anchor] = -1;
  return [...rows.keys()].sort((a, b) => distance[a] - distance[b] || rows[b].time - rows[a].time || a - b);
}

function write(rows: readonly Row[], shown: readonly number[]): string {
  const indent = shown.reduce((least, at) => Math.min(least, rows[at].text.search(/\S|$/)), LONG_LINE);
  const lines: string[] = [];
  let next = 0;
  for (const at of [...shown, rows.length]) {
    if (at > next) {
      const hidden = sum(rows.slice(next, at), ({ time }) => time);
      lines.push(hidden >= LEAST_TIME ? `… (${ms(hidden)})` : '…');
    }
    next = at + 1;
    if (at === rows.length) break;
    const { line, column, text, time } = rows[at];
    const cost = time >= LEAST_TIME ? ` ${msValue(time)}ms` : '';
    lines.push(`${line}${column ? `:${column}` : ''}${cost}|${codeLine(text.slice(indent))}`);
  }
  return lines.join('\n');
}

/** A function's rows with their cost, or with no span the file's, and their indexes by what to show first. */
export function costedRows(text: string, { span, costs }: FunctionCode, around = { line: 1, column: 1 }) {
  const rows = rowsOf(text, span?.start ?? 0, span?.end ?? text.length);
  if (rows.length > 0) for (const cost of costs) rows[rowAt(rows, cost)].time += cost.time;
  const order = byImportance(rows, span ? 0 : rowAt(rows, around));
  return { rows, firstRows: (count: number) => order.slice(0, count).sort((a, b) => a - b) };
}

/**
 * A function's code with its cost per line, or with no span the file around `around`. Every row starts with
 * its number, so code cannot pass for a part of the reply.
 */
export function listing(
  { countTokens }: Session,
  text: string,
  code: FunctionCode,
  around?: { line: number; column: number },
): Section {
  const { rows, firstRows } = costedRows(text, code, around);
  if (rows.length === 0) return undefined;
  return (maxTokens) =>
    fitLargest(rows.length, (count) => write(rows, firstRows(count)), { maxTokens, countTokens });
}
