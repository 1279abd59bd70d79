import { firstIndex, lazy } from '@tracebrief/trace';
import { cached } from '../cached.js';
import { type FunctionSpan, outline } from './syntax/outline.js';
import type { Dialect } from './syntax/tokens.js';

/** Larger files are outlined one top-level statement at a time: react-dom alone has 600 kB. */
const WHOLE_FILE_LIMIT = 50_000;
/** Beyond this a statement is data or a bundle, and a token object for each piece of it is too much. */
const OUTLINE_LIMIT = 4_000_000;
const TOP_LEVEL_STATEMENT = /\n(?=(?:function|async function|class|export|const|let|var|exports)\b)/g;
const MINIFIED_LINE = 2000;
/** A minified bundle is one statement, so it is outlined only this far around a place: near first, then farther. */
const EXCERPT_REACHES = [2000, 12_000];
const MINIFIED_STATEMENT = /(?<=[;}])(?:function|var|let|const|class) /;
const DECLARATION = /\bfunction[\s*]+([\p{ID_Continue}$]+)\s*\(/dgu;
const SCRIPT_ELEMENT = /<script\b[^<>]*>([\s\S]*?)(?:<\/script|$)/dgi;

function dialectOf(file: string): Dialect {
  const extension = /\.(\w+)(?:[?#].*)?$/.exec(file)?.[1] ?? '';
  const typed = /^(?:[cm]?ts|vue|svelte|astro)$/.test(extension);
  return { typed: typed || extension === 'tsx', jsx: !typed };
}

function offsetsAfter(text: string, separator: RegExp): number[] {
  const offsets = [0];
  for (const { index } of text.matchAll(separator)) offsets.push(index + 1);
  return offsets;
}

type Stretch = readonly [start: number, end: number];

/** From a statement's start to about `reach` past an offset. Offsets near each other get the same stretch. */
function excerptAround(text: string, [start, end]: Stretch, offset: number, reach: number): Stretch {
  const block = offset - (offset % reach);
  const to = Math.min(end, block + 2 * reach);
  const from = block - reach;
  if (from <= start) return [start, to];
  const statement = text.slice(from, block).search(MINIFIED_STATEMENT);
  // Started anywhere else, the tokenizer may be inside a string.
  return statement < 0 ? excerptAround(text, [start, to], offset, reach * 2) : [from + statement, to];
}

/** The text of a script, an original source or a document, and the functions in it. Lines count from 0. */
export class SourceText {
  readonly #lineStarts = lazy(() => offsetsAfter(this.text, /\n/g));
  readonly #pieces = lazy(() => this.#cutIntoPieces());
  readonly #outlines = new Map<string, FunctionSpan[]>();

  constructor(
    readonly file: string,
    readonly text: string,
  ) {}

  /** Undefined past the end: a map can point there, and a local file may have changed. */
  offsetAt(line: number, column: number): number | undefined {
    const start = this.#lineStarts()[line];
    return start === undefined ? undefined : Math.min(start + Math.max(column, 0), this.#lineEnd(line));
  }

  positionAt(offset: number): { line: number; column: number } {
    const starts = this.#lineStarts();
    const line = firstIndex(starts.length, (index) => starts[index] > offset) - 1;
    return { line, column: offset - starts[line] };
  }

  line(line: number): string {
    return this.text.slice(this.offsetAt(line, 0) ?? this.text.length, this.#lineEnd(line));
  }

  /** The name in `function name(` when the offset is within those words. It needs no outline. */
  declarationAt(offset: number): Pick<FunctionSpan, 'name' | 'start'> | undefined {
    const from = Math.max(0, offset - 100);
    for (const { 0: words, 1: name, index } of this.text.slice(from, offset + 100).matchAll(DECLARATION)) {
      const start = from + index;
      if (start <= offset && offset < start + words.length) return { name, start };
    }
    return undefined;
  }

  /** The function whose name, keywords or parameters are at an offset. */
  functionStartingAt(offset: number): FunctionSpan | undefined {
    return this.#find(offset, ({ head, body }) => head <= offset && offset < body);
  }

  /** The innermost function around an offset. */
  functionAround(offset: number): FunctionSpan | undefined {
    return this.#find(offset, ({ start, end }) => start <= offset && offset < end);
  }

  #lineEnd(line: number): number {
    return (this.#lineStarts()[line + 1] ?? this.text.length + 1) - 1;
  }

  /** Stretches of code that can be outlined apart from each other. */
  #cutIntoPieces(): Stretch[] {
    const { text } = this;
    const isMarkup = /\.(?:vue|svelte|astro)\b/.test(this.file) || /^\s*</.test(text);
    const scripts = isMarkup ? [...text.matchAll(SCRIPT_ELEMENT)] : [];
    if (scripts.length > 0) return scripts.map(({ indices }) => indices?.[1] ?? [0, 0]);
    const starts = text.length > WHOLE_FILE_LIMIT ? offsetsAfter(text, TOP_LEVEL_STATEMENT) : [0];
    return starts.map((start, index) => [start, starts[index + 1] ?? text.length]);
  }

  #find(offset: number, test: (span: FunctionSpan) => boolean): FunctionSpan | undefined {
    const pieces = this.#pieces();
    const piece = pieces[firstIndex(pieces.length, (index) => pieces[index][0] > offset) - 1];
    if (!piece || offset >= piece[1]) return undefined;
    const { line } = this.positionAt(offset);
    const isMinified =
      piece[1] - piece[0] > WHOLE_FILE_LIMIT &&
      this.#lineEnd(line) - this.#lineStarts()[line] > MINIFIED_LINE;
    if (!isMinified) return this.#outline(piece, false).findLast(test);
    let span: FunctionSpan | undefined;
    for (const reach of EXCERPT_REACHES) {
      const excerpt = excerptAround(this.text, piece, offset, reach);
      span = this.#outline(excerpt, excerpt[1] < piece[1]).findLast(test);
      if (span && !span.isCut) break;
    }
    return span;
  }

  #outline([from, to]: Stretch, isExcerpt: boolean): FunctionSpan[] {
    if (to - from > OUTLINE_LIMIT) return [];
    return cached(this.#outlines, `${from} ${to}`, () =>
      outline(this.text.slice(from, to), dialectOf(this.file), isExcerpt).map((span) => ({
        ...span,
        head: from + span.head,
        start: from + span.start,
        body: from + span.body,
        end: from + span.end,
      })),
    );
  }
}
