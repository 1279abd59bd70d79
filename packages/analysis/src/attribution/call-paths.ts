import { type FrameId, NONE } from '@tracebrief/trace';
import type { Attribution } from './holders.js';

/** The calls of one of the user's functions along one path of such functions. Packages between them are left out. */
export interface PathNode {
  readonly frame: FrameId;
  readonly parent: PathNode | undefined;
  readonly children: Map<FrameId, PathNode>;
  /** The same function is further up the path, so this node's time is counted there. */
  readonly isRecursive: boolean;
  /** A framework called the path's first function. */
  readonly isInUpdate: boolean;
  readonly calls: number[];
  /** The time that it answers for, packages and forced layout included. */
  self: number;
  total: number;
}

/**
 * The user's call paths, parents first, and the node of each row that one answers for. A path starts anew under a
 * framework or a third party. Only `rows` have time.
 */
export function callPaths(attribution: Attribution, rows: readonly number[]) {
  const { count, frame, above, holder, self, slice, thread, roleAt } = attribution;
  const nodes: PathNode[] = [];
  const nodeAt = new Array<PathNode | undefined>(count).fill(undefined);
  const roots = [new Map<FrameId, PathNode>(), new Map<FrameId, PathNode>()];
  const inUpdate = new Uint8Array(count);
  const outerCall = new Int32Array(thread.slices.frames.length).fill(NONE);
  const pathStart = new Int32Array(count);

  for (let row = 0; row < count; row++) {
    const parent = above[row] === NONE ? undefined : nodeAt[holder[above[row]]];
    inUpdate[row] = above[row] !== NONE && inUpdate[above[row]] ? 1 : Number(roleAt(row) === 'framework');
    if (roleAt(row) !== 'app') continue;
    pathStart[row] = parent ? pathStart[holder[above[row]]] : row;
    const id = frame[row];
    const outer = outerCall[id];
    const isRecursive = outer >= pathStart[row] && slice[row] < thread.slices.subtreeEnd[slice[outer]];
    if (!isRecursive) outerCall[id] = row;
    const siblings = parent?.children ?? roots[inUpdate[row]];
    let node = siblings.get(id);
    if (!node) {
      const isInUpdate = inUpdate[row] === 1;
      node = {
        frame: id,
        parent,
        children: new Map(),
        isRecursive,
        isInUpdate,
        calls: [],
        self: 0,
        total: 0,
      };
      siblings.set(id, node);
      nodes.push(node);
    }
    node.calls.push(row);
    nodeAt[row] = node;
  }

  for (let at = 0; at < rows.length; at++) {
    const node = nodeAt[holder[rows[at]]];
    if (node) node.self += self[rows[at]];
  }
  for (let index = nodes.length - 1; index >= 0; index--) {
    const node = nodes[index];
    node.total += node.self;
    if (node.parent) node.parent.total += node.total;
  }
  return {
    nodes,
    nodeOf: (row: number) => nodeAt[holder[row]],
    isInUpdate: (row: number) => inUpdate[row] === 1,
  };
}
