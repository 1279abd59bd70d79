import { STACKS } from '../stacks/index.js';
import type { Part } from '../stacks/model.js';

/** The offsets of a bundle between which one part of a stack lies. */
export interface Stretch {
  readonly part: Part;
  readonly start: number;
  readonly end: number;
}

/** A framework's tables of events and attributes run this long with none of its words. */
const LONGEST_GAP = 12_000;
/** The user's code, or a library that looks into the framework, has a few of its words too. */
const FEWEST_WORDS = 25;

/** Finds frameworks in a bundle that has no map. A bundler keeps each package's code together. */
export function stretchesOf(text: string): Stretch[] {
  const stretches: Stretch[] = [];
  for (const part of STACKS.flatMap(({ parts }) => parts)) {
    if (!part.words) continue;
    let run = { start: 0, end: -Infinity, words: 0 };
    const runs = [run];
    for (const { index } of text.matchAll(new RegExp(part.words, 'g'))) {
      if (index - run.end > LONGEST_GAP) {
        run = { start: index, end: index, words: 0 };
        runs.push(run);
      }
      run.end = index;
      run.words++;
    }
    for (const { start, end, words } of runs) if (words >= FEWEST_WORDS) stretches.push({ part, start, end });
  }
  return stretches;
}
