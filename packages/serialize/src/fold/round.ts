import { type Draft, indexBreadthFirst, type TreeNode } from '../tree.js';

/** Whole numbers once the tree is large enough to be read in them, since every digit costs a token. */
const decimalsFor = (whole: number): number =>
  whole > 0 ? Math.min(6, Math.max(0, whole >= 200 ? 0 : 1, Math.ceil(-Math.log10(whole / 20)))) : 0;

/** Rounds each part up or down so that together they make `total`: the largest remainders go up. */
function apportion(parts: readonly number[], total: number): number[] {
  const rounded = parts.map((part) => Math.floor(part + 1e-6));
  const missing = rounded.reduce((left, part) => left - part, total);
  const remainders = parts
    .map((part, index) => ({ index, size: part - rounded[index] }))
    .filter(({ size }) => size > 1e-6)
    .sort((a, b) => b.size - a.size);
  for (const { index } of remainders.slice(0, Math.max(0, missing))) rounded[index]++;
  return rounded;
}

/** Rounds a tree to few digits in such a way that a node's self time and children still add up to it. */
export function roundTree(root: TreeNode): TreeNode {
  const scale = 10 ** decimalsFor(root.duration);
  const units = [Math.round(root.duration * scale)];
  const drafts: Draft[] = [];
  for (const [index, { node, parent }] of indexBreadthFirst(root).entries()) {
    const parts = [node.selfTime, ...node.children.map((child) => child.duration)].map(
      (part) => part * scale,
    );
    const [self, ...children] = apportion(parts, units[index]);
    for (const child of children) units.push(child);
    drafts.push({ ...node, duration: units[index] / scale, selfTime: self / scale, children: [] });
    if (parent) drafts[parent.id - 1].children.push(drafts[index]);
  }
  return drafts[0];
}
