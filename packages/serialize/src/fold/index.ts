import { fitLargest } from '../fit.js';
import { formatNamed, type TreeFormat } from '../formats/index.js';
import type { Budget } from '../tokens.js';
import type { TreeNode } from '../tree.js';
import {
  type FullTree,
  readTree,
  type Tree,
  type WeightOptions,
  weightNames,
  withWeight,
} from '../weight.js';
import { growTree } from './grow.js';
import { roundTree } from './round.js';
import { sourceOf, type TreeSource } from './source.js';

export interface FoldOptions<Weight extends string = 'duration'> extends Budget, WeightOptions<Weight> {
  readonly format?: TreeFormat;
  /** Nodes below this share of the root stay folded even when there is room. The default is 0. */
  readonly minShare?: number;
}

function fold<Node>(
  tree: object | TreeSource<Node>,
  options: FoldOptions<string>,
): { text: string; root: TreeNode } {
  const { weight, minShare = 0 } = options;
  const format = formatNamed(options.format);
  const isSource = typeof (tree as TreeSource<Node>).children === 'function';
  const grow = isSource
    ? growTree(tree as TreeSource<Node>, minShare)
    : growTree(sourceOf(readTree(tree, weight)), minShare);
  const folded = new Map<string, TreeNode>();
  const write = (size: number) => {
    const root = roundTree(grow(size + 1));
    const text = format.write(root, weightNames(weight));
    folded.set(text, root);
    return text;
  };
  const text = fitLargest(Infinity, write, options);
  return { text, root: folded.get(text) as TreeNode };
}

/**
 * The part of a tree that fits a budget in a format: the selected node first, then the longest nodes. What
 * is left out under a node becomes one row, and numbers are rounded so that they still add up. The root is
 * always kept.
 */
export const foldTree = <Node, Weight extends string = 'duration'>(
  tree: Tree<NoInfer<Weight>> | TreeSource<Node>,
  options: FoldOptions<Weight>,
): NoInfer<FullTree<Weight>> => withWeight(fold(tree, options).root, options.weight);

/** `foldTree`, as text. */
export const fitTree = <Node, Weight extends string = 'duration'>(
  tree: Tree<NoInfer<Weight>> | TreeSource<Node>,
  options: FoldOptions<Weight>,
): string => fold(tree, options).text;
