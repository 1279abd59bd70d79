/** A node of a call tree. Any other `Tree` is read into this form. */
export interface TreeNode {
  readonly name: string;
  /** With its children. */
  readonly duration: number;
  readonly selfTime: number;
  readonly url?: string;
  /** A line of `url`. */
  readonly line?: number;
  /** How many calls the node stands for, if more than one. */
  readonly count?: number;
  /** What a reader passes back to ask for more about this node. */
  readonly key?: string;
  readonly selected?: boolean;
  readonly children: readonly TreeNode[];
}

/** A node while its tree is being built. */
export type Draft = TreeNode & { children: TreeNode[] };

const childrenOf = <Node extends object>(node: Node) =>
  (node as { children?: readonly Node[] }).children ?? [];

export interface IndexedNode<Node = TreeNode> {
  /** From 1, and one more than the position in the list. */
  readonly id: number;
  readonly node: Node;
  readonly depth: number;
  readonly parent?: IndexedNode<Node>;
  readonly childIds: number[];
}

type Visit<Node> = Pick<IndexedNode<Node>, 'node' | 'parent'>;

function append<Node>(indexed: IndexedNode<Node>[], { node, parent }: Visit<Node>): IndexedNode<Node> {
  const entry = { id: indexed.length + 1, node, parent, depth: parent ? parent.depth + 1 : 0, childIds: [] };
  parent?.childIds.push(entry.id);
  indexed.push(entry);
  return entry;
}

/** Numbers the nodes in call order. */
export function indexDepthFirst<Node extends object>(root: Node): IndexedNode<Node>[] {
  const indexed: IndexedNode<Node>[] = [];
  const stack: Visit<Node>[] = [{ node: root }];
  for (let visit = stack.pop(); visit; visit = stack.pop()) {
    const parent = append(indexed, visit);
    for (const node of childrenOf(visit.node).toReversed()) stack.push({ node, parent });
  }
  return indexed;
}

/** Numbers the nodes level by level, so that siblings get consecutive ids and a range can name them all. */
export function indexBreadthFirst<Node extends object>(root: Node): IndexedNode<Node>[] {
  const indexed: IndexedNode<Node>[] = [];
  append(indexed, { node: root });
  for (const parent of indexed) {
    for (const node of childrenOf(parent.node)) append(indexed, { node, parent });
  }
  return indexed;
}

/** Inclusive at both ends: `3-9` is seven children. */
export const childRange = ({ childIds }: Pick<IndexedNode, 'childIds'>): string =>
  childIds.length > 1 ? `${childIds[0]}-${childIds.at(-1)}` : childIds.join();
