import type { Frame, Trace } from '@tracebrief/trace';
import { cached } from '../../cached.js';
import type { Mapping, SourceMap } from '../source-map.js';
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
/** How much of a long line counts as being at a position. */
const REACH = 120;
/** A large script is judged by this many of its functions. */
const MAX_JUDGED = 32;
/** A compiler adds functions of its own, so fewer misfits than this prove nothing about a map. */
const MIN_MISFITS = 4;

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

/** The index of the last item in each of some equal parts of a list. */
export const spread = (length: number, parts: number): number[] => [
  ...new Set(
    Array.from({ length: length && parts }, (_, part) => Math.ceil((length * (part + 1)) / parts) - 1),
  ),
];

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

const topFolder = (file = '') => file.slice(0, file.indexOf('/') + 1);

/**
 * Whether a mapping is into the folder of the bundle's entry, which comes last. A right map can be wrong inside a
 * package: some ship bad maps, and Angular's, whose paths do not show them as packages, are linked without theirs.
 */
function isInProject(map: SourceMap, { source }: Mapping): boolean {
  const entry = map.sources.findLast(({ library }) => !library);
  return !source.library && topFolder(source.file) === topFolder(entry?.file);
}

/** Whether a mapping starts at a function's keyword, its name, its parenthesis or its first parameter. */
function hasOwnMapping(map: SourceMap, { name, line, column }: FunctionStart): boolean {
  const before = column - (map.mappingAt(line, column)?.generatedColumn ?? -Infinity);
  const ownStarts = [0, name.length, 'function'.length, `function ${name}`.length];
  return ownStarts.includes(before) || map.mappingAt(line, column, 1)?.generatedColumn === column + 1;
}

/** Whether a function is mapped to a line that opens one. Undefined where the map or its source cannot say. */
function isOnOpeningLine(map: SourceMap, { name, line, column }: FunctionStart): boolean | undefined {
  if (!WRITTEN_NAME.test(name)) return undefined;
  const last = map.runAfter({ line, column }, 1).at(0);
  if (last && (last.line - line || last.column + REACH - column) < 0) return false;
  const mapping = map.mappingAt(line, column);
  if (!mapping || !isInProject(map, mapping)) return mapping && true;
  const text = mapping.source.text();
  if (!text) return undefined;
  const words = text.line(mapping.line).slice(Math.max(0, mapping.column - REACH), mapping.column + REACH);
  if (OPENS_FUNCTION.test(words) || (name.length > 3 && words.includes(name))) return true;
  // What a compiler makes of a template has no function in the source.
  const offset = text.offsetAt(mapping.line, mapping.column);
  return offset !== undefined && text.isMarkup(offset) ? undefined : false;
}

/** Most functions are on the wrong lines, and several of those have no mapping of their own either. */
function missesLines(map: SourceMap, starts: readonly FunctionStart[]): boolean {
  const judged = spread(starts.length, MAX_JUDGED).flatMap((at) => {
    const fits = isOnOpeningLine(map, starts[at]);
    return fits === undefined ? [] : { fits, start: starts[at] };
  });
  const misfits = judged.filter(({ fits }) => !fits);
  const unmapped = misfits.filter(({ start }) => !hasOwnMapping(map, start));
  return misfits.length > judged.length / 2 && unmapped.length >= MIN_MISFITS;
}

/** In the user's own code, which is parsed for its names anyway: false for a function that starts amid another's body. */
function startsInSource(map: SourceMap, { name, line, column }: FunctionStart): boolean | undefined {
  const [mapping, next] = [0, 1].map((step) => map.mappingAt(line, column, step));
  if (
    !mapping ||
    next?.source !== mapping.source ||
    !isInProject(map, mapping) ||
    (name && !WRITTEN_NAME.test(name))
  )
    return undefined;
  const text = mapping.source.text();
  const [offset, nextOffset] = [mapping, next].map((place) => text?.offsetAt(place.line, place.column));
  if (!text || offset === undefined || nextOffset === undefined) return undefined;
  if (text.declarationAt(offset) || text.functionStartingAt(offset)) return true;
  const around = text.isMarkup(offset) ? undefined : text.functionAround(offset);
  // A compiler maps the members that it adds to their class, and an async function's inner one to its body.
  if (!around || around.isClass || offset === around.body) return undefined;
  // A minifier may map nothing of a callback before its body.
  const nextStart = text.functionAround(nextOffset)?.start ?? -1;
  return mapping.generatedColumn < column && nextStart > offset;
}

/** Whether a map leads sampled functions to places where none starts. */
export function missesFunctions(map: SourceMap, starts: readonly FunctionStart[]): boolean {
  return (
    missesLines(map, starts) ||
    endsInMisfits(starts, (start) => startsInSource(map, start), MIN_MISFITS, 1 / 2)
  );
}
