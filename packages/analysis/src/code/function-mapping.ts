import type { CallSite } from '@tracebrief/trace';
import { mappingAt, type ServedScript } from './scripts.js';
import type { Mapping } from './source-map.js';

/** Generated code opens a module with at most this many characters that have no mapping. */
const MAX_UNMAPPED = 1000;
/** With no text to read, a mapping this near is taken to be in the function. */
export const NEAR_COLUMNS = 40;

/** Whether code that starts at a function's parameters is still inside it at its end. */
function staysInside(code: string): boolean {
  let depth = 0;
  for (const [mark] of code.matchAll(/[()[\]{},;]/g)) {
    if ('([{'.includes(mark)) depth++;
    else if (depth === 0 || (')]}'.includes(mark) && --depth === 0 && mark === '}')) return false;
  }
  return true;
}

/**
 * The mapping that places a function. A compiler may map nothing at the start of one that it made, such as a
 * component or the wrapper of a module. The last mapping before it is then of other code, often of another file,
 * and the first one in its body is taken.
 */
export function functionMapping(
  script: ServedScript,
  site: CallSite,
): { mapping?: Mapping; inBody?: boolean } {
  const covering = mappingAt(script, site);
  if (site.column < 0 || !script.map()) return { mapping: covering };
  const shift = site.line === script.startLine ? script.startColumn : 0;
  const distanceTo = (mapping: Mapping) => mapping.generatedColumn + shift - site.column;
  const next = covering && distanceTo(covering) === 0 ? undefined : mappingAt(script, site, 1);
  if (!next || distanceTo(next) > MAX_UNMAPPED) return { mapping: covering };

  const text = script.text();
  const offset = text?.offsetAt(site.line, site.column);
  const slice = (from: number, to: number) =>
    offset === undefined ? undefined : text?.text.slice(offset + from, offset + to);
  const before = covering && slice(distanceTo(covering), 0);
  const after = slice(0, distanceTo(next));
  const isOwn = covering?.source === next.source && !/[;}]/.test(before ?? '');
  const isInside = after === undefined ? distanceTo(next) <= NEAR_COLUMNS : staysInside(after);
  return !isOwn && isInside ? { mapping: next, inBody: true } : { mapping: covering };
}
