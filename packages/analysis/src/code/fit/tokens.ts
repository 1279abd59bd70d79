import type { Position, SourceText } from '../source-text.js';

/** How many mappings in a row are judged together. An edit shifts all that follow it, so misfits come in runs. */
export const RUN = 96;
/**
 * In a run of a shifted map, 25 to 70% of the positions are inside a word or past the end of a line. The most
 * seen in a right one is 11%, from SWC's minifier.
 */
const MAX_MISFIT_SHARE = 0.2;
/** Fewer than this prove nothing, however short the map. */
const MIN_MISFITS = 6;

const INSIDE_WORD = /(?<=[\w$])[\w$]/y;

/** Whether a run of mapped positions is off the starts and ends of a text's tokens. */
export function missesTokens(text: SourceText, run: readonly Position[]): boolean {
  let misfits = 0;
  run.forEach(({ line, column }, at) => {
    const start = text.offsetAt(line, 0);
    if (start === undefined || text.offsetAt(line, column) !== start + column) misfits++;
    // Some tools map every character.
    else if (run[at - 1]?.column !== column - 1) {
      INSIDE_WORD.lastIndex = start + column;
      if (INSIDE_WORD.test(text.text)) misfits++;
    }
  });
  return misfits >= MIN_MISFITS && misfits > run.length * MAX_MISFIT_SHARE;
}

/** Whether a local file is the version that a map's positions point into. */
export function sourceFits(text: SourceText, mapped: readonly Position[]): boolean {
  const distinct = new Map(mapped.map((place) => [`${place.line}:${place.column}`, place]));
  const places = [...distinct.values()].sort((a, b) => a.line - b.line || a.column - b.column);
  for (let end = places.length; end > 0; end -= RUN) {
    const start = Math.max(0, end - RUN);
    if (missesTokens(text, places.slice(start, start + RUN))) return false;
  }
  return true;
}
