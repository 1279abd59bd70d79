import type { MapFields, SourceMap } from '../source-map.js';
import type { Position, SourceText } from '../source-text.js';
import { type FunctionStart, missesFunctions, spread } from './functions.js';
import { missesTokens, RUN } from './tokens.js';

/** What is known of the script that ran. Positions count from its own start. */
interface RanScript {
  readonly text: SourceText | undefined;
  /** A local copy that the sampled functions show to be of another build. */
  readonly staleText?: SourceText;
  readonly functions: readonly FunctionStart[];
}

const DEBUG_ID_COMMENT = /\/\/# debugId=([\da-f-]+)/i;
/** Room for the comments that close a script. */
const TAIL = 1000;
/** How many places are tried: this many sampled functions, and this many parts of the text. */
const PROBES = 8;

const plainId = (id: unknown) => (typeof id === 'string' ? id.replaceAll('-', '').toLowerCase() : undefined);

/** Undefined for a map of lines alone, which fits the tokens of any script that is long enough. */
function isMapOf(text: SourceText, map: SourceMap, fields: MapFields, functions: readonly Position[]) {
  const scriptId = plainId(DEBUG_ID_COMMENT.exec(text.text.slice(-TAIL))?.[1]);
  const mapId = scriptId && plainId(fields.field('debugId') ?? fields.field('debug_id'));
  if (mapId) return mapId === scriptId;

  const runs = [
    ...spread(functions.length, PROBES).map((at) => functions[at]),
    ...spread(text.text.length, PROBES).map((offset) => text.positionAt(offset)),
  ].map((position) => map.runAfter(position, RUN));
  if (runs.some((run) => missesTokens(text, run))) return false;
  return runs.some((run) => run.some(({ column }) => column > 0)) || undefined;
}

/** Whether a map is of another build than the script that ran. Without evidence it is not. */
export function isOtherBuild(
  map: SourceMap,
  fields: MapFields,
  { text, staleText, functions }: RanScript,
): boolean {
  if (staleText && isMapOf(staleText, map, fields, functions)) return true;
  return !((text && isMapOf(text, map, fields, functions)) ?? !missesFunctions(map, functions));
}
