import { firstIndex } from '@tracebrief/trace/internal';
import { cached } from '../../cached.js';
import type { Stretch } from './model.js';

/** The parser takes about 1 ms for each 1,000 characters until it is warm, so it is given little. */
const SMALL = 2000;
/** Code longer than this is a wrapper around statements that can be read by themselves. */
const LARGE = 50_000;
/** No stretch longer than this is parsed. */
const MAX_LENGTH = 150_000;
const MAX_LEVELS = 4;
/** How far before a place the excerpts of minified code start. They end up to twice as far after it. */
const REACHES = [1500, 6000, 24_000];

const STATEMENT = /\n([ \t]*)(?=(?:function|async function|class|export|const|let|var|exports)\b)/g;
const MINIFIED_STATEMENT = /(?<=[;}])(?:function|var|let|const|class) /;
const SCRIPT_ELEMENT = /<script\b(?:"[^"]*"|'[^']*'|[^<>"'])*>([\s\S]*?)(?:<\/script|$)/dgi;

const lengthOf = ([start, end]: Stretch) => end - start;

/** The `<script>` elements of a document or a component, or else the whole text. */
export function codeIn({ file, text }: { file: string; text: string }): Stretch[] {
  const isMarkup = /\.(?:vue|svelte|astro)\b/.test(file) || /^\s*</.test(text);
  const scripts = isMarkup ? [...text.matchAll(SCRIPT_ELEMENT)] : [];
  return scripts.length > 0 ? scripts.map(({ indices }) => indices?.[1] ?? [0, 0]) : [[0, text.length]];
}

/** Chooses the stretches of a text that are worth parsing to learn what is at an offset. */
export class Excerpts {
  readonly #cuts = new Map<string, number[]>();

  constructor(readonly text: string) {}

  /** Shortest first. Offsets near each other get the same ones. */
  around(code: Stretch, offset: number): Stretch[] {
    const statements = [code];
    for (
      let piece = code, level = 0;
      level < MAX_LEVELS && lengthOf(piece) > (level ? LARGE : SMALL);
      level++
    ) {
      const cuts = this.#statementStarts(piece, level === 0);
      const next = firstIndex(cuts.length, (at) => cuts[at] > offset);
      piece = [cuts[next - 1] ?? piece[0], cuts[next] ?? piece[1]];
      statements.unshift(piece);
    }
    const nearby =
      lengthOf(statements[0]) > LARGE
        ? REACHES.flatMap((reach) => this.#near(statements[0], offset, reach))
        : [];
    return [...nearby, ...statements.filter((piece) => lengthOf(piece) <= MAX_LENGTH)];
  }

  /** Those at the top level, or else the least indented. */
  #statementStarts([start, end]: Stretch, topLevel: boolean): number[] {
    return cached(this.#cuts, `${start} ${end} ${topLevel}`, () => {
      const found = [...this.text.slice(start, end).matchAll(STATEMENT)];
      const indent = topLevel
        ? 0
        : found.reduce((least, [, { length }]) => Math.min(least, length), Infinity);
      return found.filter(([, { length }]) => length === indent).map(({ index }) => start + index + 1);
    });
  }

  /** It starts at a statement, since elsewhere may be inside a string. */
  #near([start, end]: Stretch, offset: number, reach: number): Stretch[] {
    const block = offset - (offset % reach);
    const [from, to] = [block - reach, Math.min(end, block + 2 * reach)];
    if (from <= start) return [[start, to]];
    const statement = this.text.slice(from, offset).search(MINIFIED_STATEMENT);
    return statement < 0 ? [] : [[from + statement, to]];
  }
}
