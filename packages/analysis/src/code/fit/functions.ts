import type { Frame, Trace } from '@tracebrief/trace';
import { cached } from '../../cached.js';
import type { SourceMap } from '../source-map.js';
import type { Position, SourceText } from '../source-text.js';

/** Where a sampled function starts in its script. */
export interface FunctionStart extends Position {
  readonly name: string;
}

/**
 * V8 reports where the parameters open. For what a class runs of itself it reports the `class` or its first field,
 * and for a script inside a document, the end of its tag.
 */
const AT_FUNCTION_START = /\(|(?<![\w$])(?:(?:async|class|static)\b|[\w$#]+\s*[=;])|(?<=>)/y;
const OPENS_FUNCTION =
  /\b(?:function|class)\b|=>|\(\s*[{[]?\s*$|^(?![\s}]*(?:if|for|while|switch|catch|else)\b).*\)[^;()]*\{/;
/** A bundler's functions around modules have no name, a number or a path. */
const WRITTEN_NAME = /^(?:[gs]et )?[a-z_$#][\w$.]*$/i;
/** What a compiler makes of a Vue or Svelte template has no function in the source. */
const PLAIN_CODE = /\.[cm]?[jt]sx?$/;
/** How much of a long line counts as being at a position. */
const REACH = 120;
/** A large script is judged by this many of its functions. */
const MAX_JUDGED = 24;

/**
 * The sampled functions of each script on the main thread, in order. Empty unless V8 made the profile, which
 * its `(program)` frame shows: Hermes and Bun give positions inside functions.
 */
export function functionStarts({ threads, kind }: Trace): Map<string, Frame[]> {
  const frames = threads[0]?.slices.frames ?? [];
  const byUrl = new Map<string, Frame[]>();
  if (kind !== 'page' && !frames.some(({ name }) => name === '(program)')) return byUrl;
  for (const frame of frames) {
    const isPlaced = frame.line >= 0 && frame.column >= 0 && frame.line + frame.column > 0;
    // A name such as `<static_initializer>` is of a function that V8 made.
    if (frame.kind === 'function' && isPlaced && !frame.name.startsWith('<'))
      cached(byUrl, frame.url, () => []).push(frame);
  }
  for (const starts of byUrl.values()) starts.sort((a, b) => a.line - b.line || a.column - b.column);
  return byUrl;
}

/** Whether some last part of a list has `least` misfits, and more than this share. What precedes an edit still fits. */
function endsInMisfits<T>(
  items: readonly T[],
  fits: (item: T) => boolean | undefined,
  least: number,
  share: number,
) {
  let judged = 0;
  let misfits = 0;
  for (const item of items.toReversed()) {
    const verdict = fits(item);
    if (verdict === undefined) continue;
    if (++judged > MAX_JUDGED) break;
    if (!verdict && ++misfits >= least && misfits > judged * share) return true;
  }
  return false;
}

/** Whether a local file is the script that ran. */
export function scriptFits(text: SourceText, starts: readonly FunctionStart[]): boolean {
  const fits = ({ line, column }: Position) => {
    AT_FUNCTION_START.lastIndex = text.offsetAt(line, column) ?? text.text.length;
    return AT_FUNCTION_START.test(text.text);
  };
  // One misfit among others may be a wrapper that a test runner or a loader added.
  return !endsInMisfits(starts, fits, Math.min(starts.length, 2), 1 / 2);
}

/**
 * Whether a mapping starts where a function does, or else leads to a line that opens one. Either is enough: tools
 * differ in what they map, and some packages ship maps whose sources are wrong.
 */
function isMappedAsFunction(map: SourceMap, { name, line, column }: FunctionStart): boolean | undefined {
  if (!WRITTEN_NAME.test(name)) return undefined;
  const mapping = map.mappingAt(line, column);
  if (!mapping) return (map.runAfter({ line, column }, 1).at(0)?.line ?? 0) < line ? false : undefined;
  if (!PLAIN_CODE.test(mapping.source.file)) return undefined;
  const before = column - mapping.generatedColumn;
  if (
    before === 0 ||
    before === name.length ||
    map.mappingAt(line, column, 1)?.generatedColumn === column + 1
  )
    return true;
  const words = mapping.source
    .text()
    ?.line(mapping.line)
    .slice(Math.max(0, mapping.column - REACH), mapping.column + REACH);
  return words === undefined
    ? undefined
    : OPENS_FUNCTION.test(words) || (name.length > 3 && words.includes(name));
}

/** Whether a map leads sampled functions to places where none starts. */
export function missesFunctions(map: SourceMap, starts: readonly FunctionStart[]): boolean {
  return endsInMisfits(starts, (start) => isMappedAsFunction(map, start), 6, 1 / 3);
}
