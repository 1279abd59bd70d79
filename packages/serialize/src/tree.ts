export interface TreeNode {
  readonly name: string;
  /** With its children. Any unit that adds up will do. */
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

export interface IndexedNode {
  /** From 1, and one more than the position in the list. */
  readonly id: number;
  readonly node: TreeNode;
  readonly depth: number;
  readonly parent?: IndexedNode;
  readonly childIds: number[];
}

type Visit = Pick<IndexedNode, 'node' | 'parent'>;

function append(indexed: IndexedNode[], { node, parent }: Visit): IndexedNode {
  const entry = { id: indexed.length + 1, node, parent, depth: parent ? parent.depth + 1 : 0, childIds: [] };
  parent?.childIds.push(entry.id);
  indexed.push(entry);
  return entry;
}

/** Numbers the nodes in call order. */
export function indexDepthFirst(root: TreeNode): IndexedNode[] {
  const indexed: IndexedNode[] = [];
  const stack: Visit[] = [{ node: root }];
  for (let visit = stack.pop(); visit; visit = stack.pop()) {
    const parent = append(indexed, visit);
    for (const node of visit.node.children.toReversed()) stack.push({ node, parent });
  }
  return indexed;
}

/** Numbers the nodes level by level, so that siblings get consecutive ids and a range can name them all. */
export function indexBreadthFirst(root: TreeNode): IndexedNode[] {
  const indexed: IndexedNode[] = [];
  append(indexed, { node: root });
  for (const parent of indexed) {
    for (const node of parent.node.children) append(indexed, { node, parent });
  }
  return indexed;
}

/** Inclusive at both ends: `3-9` is seven children. */
export const childRange = ({ childIds }: IndexedNode): string =>
  childIds.length > 1 ? `${childIds[0]}-${childIds.at(-1)}` : childIds.join();
