import { fitLargest } from '../fit.js';
import { serializeTree, type TreeFormat } from '../formats/index.js';
import type { Budget } from '../tokens.js';
import type { TreeNode } from '../tree.js';
import { growTree } from './grow.js';
import { roundTree } from './round.js';
import { sourceOf, type TreeSource } from './source.js';

export interface FoldOptions extends Budget {
  readonly format?: TreeFormat;
  /** Nodes below this share of the root stay folded even when there is room. The default is 0. */
  readonly minShare?: number;
}

/**
 * The part of a tree that fits a budget in a format: the selected node first, then the longest nodes. What
 * is left out under a node becomes one row, and numbers are rounded so that they still add up. The root is
 * always kept.
 */
export function foldTree<Node>(tree: TreeNode | TreeSource<Node>, options: FoldOptions): TreeNode {
  const { format, minShare = 0 } = options;
  const grow = 'root' in tree ? growTree(tree, minShare) : growTree(sourceOf(tree), minShare);
  const folded = new Map<string, TreeNode>();
  const write = (size: number) => {
    const root = roundTree(grow(size + 1));
    const text = serializeTree(root, format);
    folded.set(text, root);
    return text;
  };
  return folded.get(fitLargest(Infinity, write, options)) as TreeNode;
}

/** `foldTree`, as text. */
export const fitTree = <Node>(tree: TreeNode | TreeSource<Node>, options: FoldOptions): string =>
  serializeTree(foldTree(tree, options), options.format);
