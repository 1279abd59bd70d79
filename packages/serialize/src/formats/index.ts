import { readTree, type Tree, type WeightOptions, weightNames } from '../weight.js';
import { compact } from './compact.js';
import type { Format } from './format.js';
import { json } from './json.js';
import { keyed, keyedIds, keyedRanges } from './keyed.js';
import { outline } from './outline.js';

const FORMATS = { json, keyed, 'keyed-ids': keyedIds, 'keyed-ranges': keyedRanges, compact, outline };

export type TreeFormat = keyof typeof FORMATS;

/** The article's steps in order, then `outline`. */
export const TREE_FORMATS = Object.keys(FORMATS) as readonly TreeFormat[];

export function formatNamed(name: TreeFormat = 'outline'): Format {
  if (TREE_FORMATS.includes(name)) return FORMATS[name];
  throw new RangeError(`No format ${JSON.stringify(name)}. The formats are ${TREE_FORMATS.join(', ')}.`);
}

/** Writes a whole tree, with its numbers as they are. To stay within a budget, use `fitTree`. */
export const serializeTree = <Weight extends string = 'duration'>(
  root: Tree<NoInfer<Weight>>,
  format?: TreeFormat,
  { weight }: WeightOptions<Weight> = {},
): string => formatNamed(format).write(readTree(root, weight), weightNames(weight));

/** Tells a model how to read a format. Send it once, before the first tree. */
export const treeLegend = (format?: TreeFormat, { weight }: WeightOptions<string> = {}): string =>
  formatNamed(format).legend(weightNames(weight));
