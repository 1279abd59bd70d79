import TinyQueue from 'tinyqueue';
import type { Draft, TreeNode } from '../tree.js';
import type { TreeSource } from './source.js';

interface Candidate<Node> {
  readonly node: Node;
  readonly duration: number;
  /** What its duration is worth: more below the selected node, which is what the reader asked about. */
  readonly weight: number;
  readonly priority: number;
  /** Breaks ties, in call order. */
  readonly serial: number;
  /** Its place in the order of growth. */
  rank: number;
}

interface Shown<Node> extends Candidate<Node> {
  readonly row: Omit<TreeNode, 'duration' | 'children'>;
  readonly children: readonly Candidate<Node>[];
}

/**
 * Grows a tree best-first. The function returned gives the tree of its first `size` nodes, in which each
 * node's other children are one last row. It keeps what it has grown, so that many sizes can be tried.
 */
export function growTree<Node>(source: TreeSource<Node>, minShare: number): (size: number) => TreeNode {
  const whole = source.duration(source.root);
  const queue = new TinyQueue<Candidate<Node>>([], (a, b) => b.priority - a.priority || a.serial - b.serial);
  const shown: Shown<Node>[] = [];
  let serial = 0;

  function offer(node: Node, weight: number): Candidate<Node> {
    const duration = source.duration(node);
    const priority = source.leadsToSelected?.(node) ? Number.MAX_VALUE : duration * weight;
    const candidate = { node, duration, weight, priority, serial: serial++, rank: Infinity };
    if (priority >= whole * minShare) queue.push(candidate);
    return candidate;
  }

  function show(candidate: Candidate<Node>): void {
    const { node, duration } = candidate;
    const row = source.describe(node);
    const weight = row.selected && duration > 0 ? whole / duration : candidate.weight;
    candidate.rank = shown.length;
    shown.push({ ...candidate, row, children: source.children(node).map((child) => offer(child, weight)) });
  }

  function restRow(parent: Node, hidden: readonly Candidate<Node>[]): TreeNode {
    const duration = hidden.reduce((total, child) => total + child.duration, 0);
    const nodes = hidden.map(({ node }) => node);
    // A single leaf costs no more than the row that would hide it.
    if (nodes.length === 1 && source.children(nodes[0]).length === 0) {
      return { ...source.describe(nodes[0]), duration, children: [] };
    }
    const key = source.keyOfRest?.(parent, nodes);
    return { name: `+${nodes.length} more`, duration, selfTime: duration, ...(key && { key }), children: [] };
  }

  offer(source.root, 1);
  return (size) => {
    while (shown.length < size && queue.length > 0) show(queue.pop() as Candidate<Node>);
    const kept = shown.slice(0, size);
    const drafts = kept.map(({ row, duration }): Draft => ({ ...row, duration, children: [] }));
    for (const [index, { node, children }] of kept.entries()) {
      const hidden = children.filter(({ rank }) => rank >= size);
      const rest = hidden.length > 0 ? restRow(node, hidden) : undefined;
      drafts[index].children = children.flatMap(
        ({ rank }) => drafts[rank] ?? (rest && hidden.length === 1 ? rest : []),
      );
      if (rest && hidden.length > 1) drafts[index].children.push(rest);
    }
    return drafts[0];
  };
}
