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

  function restRow(parent: Shown<Node>, hidden: readonly Candidate<Node>[]): TreeNode {
    const duration = hidden.reduce((total, child) => total + child.duration, 0);
    const nodes = hidden.map(({ node }) => node);
    const key = source.keyOfRest?.(parent.node, nodes);
    const { url } = parent.row;
    const name = `+${nodes.length} more`;
    return { name, duration, selfTime: duration, ...(url && { url }), ...(key && { key }), children: [] };
  }

  offer(source.root, 1);
  return (size) => {
    while (shown.length < size && queue.length > 0) show(queue.pop() as Candidate<Node>);
    const kept = shown.slice(0, size);
    const drafts = kept.map(({ row, duration }): Draft => ({ ...row, duration, children: [] }));
    for (const [index, parent] of kept.entries()) {
      const hidden = parent.children.filter(({ rank }) => rank >= size);
      drafts[index].children = parent.children.flatMap(({ rank }) => drafts[rank] ?? []);
      if (hidden.length > 0) drafts[index].children.push(restRow(parent, hidden));
    }
    return drafts[0];
  };
}
