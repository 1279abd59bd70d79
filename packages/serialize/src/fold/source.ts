import { indexDepthFirst, type TreeNode } from '../tree.js';

/** A tree of any shape and size. Folding asks only about the nodes that it shows and their children. */
export interface TreeSource<Node> {
  readonly root: Node;
  children(node: Node): readonly Node[];
  duration(node: Node): number;
  describe(node: Node): Omit<TreeNode, 'duration' | 'children'>;
  /** True for the selected node and its ancestors, which are shown before anything else. */
  leadsToSelected?(node: Node): boolean;
  /** The key of the row that stands for `hidden`, some of the children of `parent`. */
  keyOfRest?(parent: Node, hidden: readonly Node[]): string | undefined;
}

/** A plain tree as a source. A folded row gets its parent's key. */
export function sourceOf(root: TreeNode): TreeSource<TreeNode> {
  const toSelected = new Set<TreeNode>();
  let entry = indexDepthFirst(root).find(({ node }) => node.selected);
  for (; entry; entry = entry.parent) toSelected.add(entry.node);
  return {
    root,
    children: (node) => node.children,
    duration: (node) => node.duration,
    describe: (node) => node,
    leadsToSelected: (node) => toSelected.has(node),
    keyOfRest: (parent) => parent.key,
  };
}
