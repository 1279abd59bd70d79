import type { TreeNode } from '../tree.js';
import { compact } from './compact.js';
import { json } from './json.js';
import { keyed, keyedIds, keyedRanges } from './keyed.js';
import { outline } from './outline.js';

const FORMATS = { json, keyed, 'keyed-ids': keyedIds, 'keyed-ranges': keyedRanges, compact, outline };

export type TreeFormat = keyof typeof FORMATS;

/** The article's steps in order, then `outline`. */
export const TREE_FORMATS = Object.keys(FORMATS) as readonly TreeFormat[];

/** Writes a whole tree, with its numbers as they are. To stay within a budget, use `fitTree`. */
export const serializeTree = (root: TreeNode, format: TreeFormat = 'outline'): string =>
  FORMATS[format].write(root);

/** Tells a model how to read a format. Send it once, before the first tree. */
export const treeLegend = (format: TreeFormat = 'outline'): string => FORMATS[format].legend;
