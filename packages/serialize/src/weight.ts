import { indexBreadthFirst, type TreeNode } from './tree.js';

type Details = Omit<TreeNode, 'duration' | 'selfTime' | 'children'>;

/** A tree as callers give it. A weight includes the children, and is their sum where it is left out. */
export type Tree<Weight extends string = 'duration'> = Details & { readonly [Field in Weight]?: number } & {
  /** The default is what the children leave of the weight. */
  readonly selfTime?: number;
  readonly children?: readonly Tree<Weight>[];
};

type WeightedNode<Weight extends string> = Details & { readonly [Field in Weight]: number } & {
  readonly children: readonly WeightedNode<Weight>[];
};

/** A tree as callers get it back, with every field filled in. */
export type FullTree<Weight extends string> = Weight extends 'duration' ? TreeNode : WeightedNode<Weight>;

export interface WeightOptions<Weight extends string> {
  /** The field that holds a node's weight, such as `bytes`. Legends and formats use that word. The default is `duration`. */
  readonly weight?: Weight;
}

/** What formats call a node's weight with and without its children. */
export interface WeightNames {
  readonly total: string;
  readonly self: string;
}

const capitalized = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

export const weightNames = (weight = 'duration'): WeightNames => ({
  total: weight,
  self: weight === 'duration' ? 'selfTime' : `self${capitalized(weight)}`,
});

/** `Self Time` for `selfTime`. */
export const asTitle = (name: string): string => capitalized(name.replace(/(?<=[a-z]{2})[A-Z]/g, ' $&'));

/** Without the error of binary fractions. */
export const tidy = (value: number): number => Number(value.toFixed(6)) + 0;

function completed(node: Tree<string>, children: TreeNode[], weight: string): TreeNode {
  const { name, selfTime, [weight]: given } = node;
  if (typeof name !== 'string') throw new TypeError('Each node of a tree needs a name.');
  const below = children.reduce((sum, child) => sum + child.duration, 0);
  const duration =
    given ?? (selfTime !== undefined || children.length > 0 ? tidy(below + (selfTime ?? 0)) : undefined);
  if (duration === undefined || !Number.isFinite(duration)) {
    throw new TypeError(`"${name}" has no number as its ${weight}. The weight option names another field.`);
  }
  const self = selfTime ?? (children.length > 0 ? tidy(duration - below) : duration);
  if (selfTime === undefined && self < 0) {
    throw new RangeError(
      `The ${weight} of "${name}" must include its children's ${tidy(below)}, but is ${duration}.`,
    );
  }
  return { ...node, duration, selfTime: self, children };
}

/** Checks a caller's tree and fills in what it leaves out. */
export function readTree(root: object, weight = 'duration'): TreeNode {
  const path = [{ node: root as Tree<string>, done: [] as TreeNode[] }];
  const ancestors = new Set([root]);
  for (;;) {
    const { node, done } = path[path.length - 1];
    const child = node.children?.[done.length];
    if (child) {
      if (ancestors.has(child)) throw new TypeError(`"${child.name}" is its own ancestor.`);
      ancestors.add(child);
      path.push({ node: child, done: [] });
      continue;
    }
    if (done.length < (node.children?.length ?? 0))
      throw new TypeError(`A child of "${node.name}" is missing.`);
    ancestors.delete(node);
    path.pop();
    const full = completed(node, done, weight);
    if (path.length === 0) return full;
    path[path.length - 1].done.push(full);
  }
}

/** A tree with its weights under the caller's name for them. */
export function withWeight<Weight extends string>(root: TreeNode, weight?: Weight): FullTree<Weight> {
  if (weight === undefined || weight === 'duration') return root as FullTree<Weight>;
  const drafts: { children: object[] }[] = [];
  for (const { node, parent } of indexBreadthFirst(root)) {
    const { duration, selfTime: _, ...details } = node;
    const draft = { ...details, [weight]: duration, children: [] };
    drafts.push(draft);
    if (parent) drafts[parent.id - 1].children.push(draft);
  }
  return drafts[0] as unknown as FullTree<Weight>;
}
