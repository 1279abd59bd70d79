import { firstIndex, lazy } from '@tracebrief/trace/internal';
import { cached } from '../cached.js';
import { codeIn, Excerpts } from './syntax/excerpts.js';
import type { FunctionSpan, Outline, Outliner, Stretch } from './syntax/model.js';

/** As V8 counts lines. */
const LINE_END = /\r\n?|[\n\u2028\u2029]/g;
const MINIFIED_LINE = 2000;
const DECLARATION = /\bfunction[\s*]+([\w$]+)\s*\(/g;

function lineStartsOf(text: string): number[] {
  const starts = [0];
  while (LINE_END.test(text)) starts.push(LINE_END.lastIndex);
  return starts;
}

const holds =
  (offset: number) =>
  ([start, end]: Stretch) =>
    start <= offset && offset < end;

/** Both count from 0. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** A function that was looked for. */
export interface FoundSpan extends FunctionSpan {
  /** It is too long to parse, as the one around a bundle is, and is taken to end with the code. */
  readonly isWrapper?: boolean;
}

/** The text of a script, an original source or a document, and the functions in it. Lines count from 0. */
export class SourceText {
  readonly #lineStarts = lazy(() => lineStartsOf(this.text));
  readonly #code = lazy(() => codeIn(this));
  readonly #excerpts = lazy(() => new Excerpts(this.text));
  readonly #outlines = new Map<string, Outline>();
  readonly #outliner: Outliner;

  constructor(
    readonly file: string,
    readonly text: string,
    outliner: Outliner,
  ) {
    this.#outliner = outliner;
  }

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

  /** The name in `function name(` when the offset is within those words. It saves most frames a parse. */
  declarationAt(offset: number): Pick<FunctionSpan, 'name' | 'start'> | undefined {
    const from = Math.max(0, offset - 100);
    for (const { 0: words, 1: name, index } of this.text.slice(from, offset + 100).matchAll(DECLARATION)) {
      const start = from + index;
      if (start <= offset && offset < start + words.length) return { name, start };
    }
    return undefined;
  }

  /** The function whose name, keywords or parameters are at an offset. */
  functionStartingAt(offset: number): FoundSpan | undefined {
    return this.#find(offset, ({ head, body }) => head <= offset && offset < body);
  }

  /** The innermost function around an offset. */
  functionAround(offset: number): FoundSpan | undefined {
    return this.#find(offset, ({ start, end }) => start <= offset && offset < end);
  }

  /** Whether an offset is in a template: outside a component's script, in a template string or in JSX. */
  isMarkup(offset: number): boolean {
    const code = this.#code().find(holds(offset));
    const excerpt = code && this.#excerpts().around(code, offset).at(0);
    return !excerpt || this.#outline(excerpt).markup.some(holds(offset));
  }

  #lineEnd(line: number): number {
    return (this.#lineStarts()[line + 1] ?? this.text.length + 1) - 1;
  }

  /** Parses ever longer excerpts, until one holds the whole of a function that passes, or proves that none does. */
  #find(offset: number, test: (span: FunctionSpan) => boolean): FoundSpan | undefined {
    const code = this.#code().find(holds(offset));
    if (!code) return undefined;
    let found: FoundSpan | undefined;
    for (const excerpt of this.#excerpts().around(code, offset)) {
      const { functions, errors } = this.#outline(excerpt);
      const span = functions.findLast(test);
      if (!span) {
        if (errors.length === 0 && this.#isTopLevel(code, excerpt)) return undefined;
        continue;
      }
      const isLast = excerpt[1] < code[1] && this.text.slice(span.end, excerpt[1]).trim() === '';
      const hasError = errors.some((error) => span.start <= error && (isLast || error < span.end));
      // A callback is named after the function around it, which in minified code is not worth the search.
      const lacksOuter =
        span.anonymous &&
        !span.within &&
        !this.#isTopLevel(code, excerpt) &&
        !this.isMinified(this.positionAt(offset).line);
      if (!hasError && !lacksOuter && span.end < excerpt[1]) return span;
      found = isLast ? { ...span, end: code[1], isWrapper: true } : span;
    }
    return found;
  }

  /** A statement that starts a line with no indent is taken to be inside no function. */
  #isTopLevel(code: Stretch, [start]: Stretch): boolean {
    return start === code[0] || /^\n\S/.test(this.text.slice(start - 1, start + 1));
  }

  #outline(excerpt: Stretch): Outline {
    return cached(this.#outlines, excerpt.join(), () => this.#outliner(this, excerpt));
  }
}
