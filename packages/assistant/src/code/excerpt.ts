import type { CodeLocation, FileText } from '@tracebrief/analysis';
import type { Session } from '../types.js';
import { redactedPart } from './redacted-text.js';

/** This much of a file is read to each side of a line, so that a large one costs no more than a small one. */
const REACH = 6000;

/** A document is redacted whole, which one with much data in it is too slow for. */
const LONGEST_DOCUMENT = 100_000;

/** With no line to go by, a file is worth quoting only if all of it can be. */
const SHORT_FILE = 1500;

/** A longer line is data or minified. */
export const LONGEST_LINE = 200;

/** Redacted lines of a file. */
export interface Excerpt {
  readonly file: string;
  /** The number of the first, counted from 1. */
  readonly from: number;
  readonly lines: readonly string[];
}

/** Where a line starts, counted from 1. Undefined past the end. */
export function offsetOfLine(text: string, line: number): number | undefined {
  let start = 0;
  for (let at = 1; at < line; at++) {
    start = text.indexOf('\n', start) + 1;
    if (start === 0) return undefined;
  }
  return start;
}

/** The whole lines around one. A line that runs on beyond reach is left out. */
function excerptAround(session: Session, source: FileText, line: number): Excerpt | undefined {
  const { file, text } = source;
  if (text.length > LONGEST_DOCUMENT && session.redactor.isDocument(file)) return undefined;
  const at = offsetOfLine(text, line);
  if (at === undefined) return undefined;
  const start = at > REACH ? text.indexOf('\n', at - REACH) + 1 : 0;
  const end = at + REACH < text.length ? text.lastIndexOf('\n', at + REACH) : text.length;
  if (end <= at) return undefined;
  const from = line - (text.slice(start, at).split('\n').length - 1);
  return { file, from, lines: redactedPart(session, source, start, end).split('\n') };
}

export interface ExcerptReader {
  /** What has been read so far, each with the script that it is a source of. */
  readonly read: readonly (Excerpt & { readonly url: string })[];
  /** Line 0 stands for the whole file. */
  around(place: Pick<CodeLocation, 'url' | 'file'>, line: number): Excerpt | undefined;
}

/** Reads each part of a file once. */
export function excerptReader(session: Session): ExcerptReader {
  const { code } = session.analysis;
  const read: (Excerpt & { readonly url: string })[] = [];
  return {
    read,
    around({ url, file }, wanted) {
      const source = code.source({ url, file });
      if (!source || (wanted === 0 && source.text.length > SHORT_FILE)) return undefined;
      // A script with a map is a build's output, whose secrets only its originals name.
      if (file === url && code.bundle(url)) return undefined;
      const line = Math.max(wanted, 1);
      const known = read.find(
        (each) => each.file === file && each.from <= line && line < each.from + each.lines.length,
      );
      const excerpt = known ? undefined : excerptAround(session, source, line);
      if (excerpt) read.push({ ...excerpt, file, url });
      return excerpt ? read.at(-1) : known;
    },
  };
}
