import type { CallSite, Frame } from '@tracebrief/trace';
import { functionMapping, NEAR_COLUMNS } from './function-mapping.js';
import { mappingAt, type ServedScript } from './scripts.js';
import type { Mapping } from './source-map.js';
import type { FoundSpan, SourceText } from './source-text.js';

/** The function that a frame ran. Undefined for a script's top level and for an event that calls no function. */
export function functionSite(frame: Frame): CallSite | undefined {
  const { kind, name, detail, line, column } = frame;
  if (line < 0) return undefined;
  if (kind === 'event') return name === 'FunctionCall' ? { ...frame, name: detail } : undefined;
  return name === '' && line === 0 && column === 0 ? undefined : frame;
}

/** A position in the best source there is: the original, or else the script as served. Counts from 0. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly mapping: Mapping | undefined;
  text(): SourceText | undefined;
}

function placeFor(script: ServedScript, site: CallSite, mapping: Mapping | undefined): Place {
  const { line, column } = mapping ?? site;
  const { file, text } = mapping?.source ?? { file: script.url, text: script.text };
  return { file, line, column, mapping, text };
}

export const placeOf = (script: ServedScript, site: CallSite): Place =>
  placeFor(script, site, mappingAt(script, site));

/** Where a function starts or, with `inBody`, the first place in it that is mapped. */
export function functionPlace(script: ServedScript, site: CallSite): Place & { readonly inBody?: boolean } {
  const { mapping, inBody } = functionMapping(script, site);
  return { ...placeFor(script, site, mapping), inBody };
}

/** A place with no column stands for the first thing on its line. */
export function offsetOf(text: SourceText, { line, column }: Place): number | undefined {
  const start = text.offsetAt(line, column);
  return start === undefined || column >= 0 ? start : start + Math.max(0, text.line(line).search(/\S/));
}

export interface FoundFunction {
  readonly text: SourceText;
  readonly span: FoundSpan;
}

function findAt(place: Place, find: 'functionStartingAt' | 'functionAround'): FoundFunction | undefined {
  const text = place.text();
  const offset = text && offsetOf(text, place);
  const span = offset === undefined ? undefined : text?.[find](offset);
  return text && span && { text, span };
}

export const functionAround = (place: Place) => findAt(place, 'functionAround');

/**
 * The function that starts at a generated position. V8 reports where the parameters open, and minifiers
 * differ in whether they map that spot, the name before it, or only the code after it.
 */
export function functionStartingAt(script: ServedScript, site: CallSite): FoundFunction | undefined {
  const place = functionPlace(script, site);
  if (place.inBody) {
    // Further in may be another function, as in the list of a module's exports.
    const isNear = (place.mapping?.generatedColumn ?? 0) - site.column <= NEAR_COLUMNS;
    return isNear && !isModuleWrapper(site) ? functionAround(place) : undefined;
  }
  const starting = findAt(place, 'functionStartingAt');
  // An exact mapping that leads to no function's start is of a function that a compiler made.
  if (starting || !place.mapping || place.mapping.generatedColumn === site.column) return starting;
  const next = mappingAt(script, site, 1);
  return next && functionAround(placeFor(script, site, next));
}

/** A bundler keys the function around a module by a number or a path. */
export const isModuleWrapper = ({ name }: Pick<CallSite, 'name'>): boolean => /^\d+$|\//.test(name);

/** What lies between a minified name and its function's parameters: `a(`, `a=(`, `a=function(`, `a=async function(`. */
const GAPS_AFTER_NAME = [0, 1, 9, 15];

/** With no source text, the map's `names` may still hold what the minifier renamed. */
export function mappedName(script: ServedScript, site: CallSite): string | undefined {
  const minified = site.name.slice(site.name.lastIndexOf('.') + 1);
  if (!minified) return undefined;
  for (const gap of GAPS_AFTER_NAME) {
    const column = site.column - gap - minified.length;
    const mapping = mappingAt(script, { line: site.line, column });
    if (mapping?.generatedColumn === column) return mapping.name();
  }
  return undefined;
}
