import { firstIndex, lazy } from '@tracebrief/trace';
import { cached } from '../cached.js';
import { type FunctionSpan, outline } from './syntax/outline.js';
import type { Dialect } from './syntax/tokens.js';

/** Larger files are outlined one top-level statement at a time: react-dom alone has 600 kB. */
const WHOLE_FILE_LIMIT = 50_000;
/** Beyond this a statement is data or a bundle, and a token object for each piece of it is too much. */
const OUTLINE_LIMIT = 4_000_000;
const TOP_LEVEL_STATEMENT = /\n(?=(?:function|async function|class|export|const|let|var|exports)\b)/g;
/** As V8 counts lines. */
const LINE_END = /\r\n?|[\n\u2028\u2029]/g;
const MINIFIED_LINE = 2000;
/** A minified bundle is one statement, so an excerpt that reaches this far around a place is tried first. */
const EXCERPT_REACH = 4000;
/** Room for a licence comment and a UMD header. */
const WRAPPER_START = 1000;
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
  while (separator.test(text)) offsets.push(separator.lastIndex);
  return offsets;
}

const startsAt = (offset: number) => (span: FunctionSpan) => span.head <= offset && offset < span.body;

/** Both count from 0. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

type Stretch = readonly [start: number, end: number];

/** Offsets near each other get the same excerpt. It starts at a statement, since elsewhere may be inside a string. */
function excerptAround(text: string, [start, end]: Stretch, offset: number): Stretch | undefined {
  const block = offset - (offset % EXCERPT_REACH);
  const to = Math.min(end, block + 2 * EXCERPT_REACH);
  const from = block - EXCERPT_REACH;
  if (from <= start) return [start, to];
  const statement = text.slice(from, block).search(MINIFIED_STATEMENT);
  return statement < 0 ? undefined : [from + statement, to];
}

/** The text of a script, an original source or a document, and the functions in it. Lines count from 0. */
export class SourceText {
  readonly #lineStarts = lazy(() => offsetsAfter(this.text, LINE_END));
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

  positionAt(offset: number): Position {
    const starts = this.#lineStarts();
    const line = firstIndex(starts.length, (index) => starts[index] > offset) - 1;
    return { line, column: offset - starts[line] };
  }

  line(line: number): string {
    return this.text.slice(this.offsetAt(line, 0) ?? this.text.length, this.#lineEnd(line));
  }

  isMinified(line: number): boolean {
    return this.#lineEnd(line) - this.#lineStarts()[line] > MINIFIED_LINE;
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
    return this.#find(offset, startsAt(offset));
  }

  /** The function around a minified bundle, if it starts at an offset. Its end is not looked for: it gets the bundle's. */
  wrapperStartingAt(offset: number): FunctionSpan | undefined {
    const piece = this.#pieceAt(offset);
    if (!piece || offset - piece[0] > WRAPPER_START) return undefined;
    const span = this.#inExcerpt(piece, offset).findLast(startsAt(offset));
    return span?.isLast ? { ...span, end: piece[1] } : undefined;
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

  #pieceAt(offset: number): Stretch | undefined {
    const pieces = this.#pieces();
    const piece = pieces[firstIndex(pieces.length, (index) => pieces[index][0] > offset) - 1];
    return piece && offset < piece[1] ? piece : undefined;
  }

  /** The functions near an offset in a large minified piece. Empty in any other. */
  #inExcerpt(piece: Stretch, offset: number): FunctionSpan[] {
    const isLarge = piece[1] - piece[0] > WHOLE_FILE_LIMIT;
    const excerpt =
      isLarge && this.isMinified(this.positionAt(offset).line) && excerptAround(this.text, piece, offset);
    return excerpt ? this.#outline(excerpt) : [];
  }

  #find(offset: number, test: (span: FunctionSpan) => boolean): FunctionSpan | undefined {
    const piece = this.#pieceAt(offset);
    if (!piece) return undefined;
    const near = this.#inExcerpt(piece, offset).findLast(test);
    return near && !near.isLast ? near : this.#outline(piece).findLast(test);
  }

  #outline([from, to]: Stretch): FunctionSpan[] {
    if (to - from > OUTLINE_LIMIT) return [];
    return cached(this.#outlines, `${from} ${to}`, () =>
      outline(this.text.slice(from, to), dialectOf(this.file)).map((span) => ({
        ...span,
        head: from + span.head,
        start: from + span.start,
        body: from + span.body,
        end: from + span.end,
      })),
    );
  }
}
