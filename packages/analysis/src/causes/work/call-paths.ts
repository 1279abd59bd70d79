import type { FrameId, SliceId, Thread, TimeRange } from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import { timeInside } from '../../trees/clip.js';
import { AUTHORED, BROWSER, frameRoles, PAINT, PROFILER, STYLE_OR_LAYOUT } from './frame-roles.js';

/** The calls of one authored function along one path of authored functions. Whatever lies between them is left out. */
export interface PathNode {
  readonly frame: FrameId;
  readonly parent: PathNode | undefined;
  readonly children: Map<FrameId, PathNode>;
  /** The same function is further up the path, so this node's time is counted there. */
  readonly isRecursive: boolean;
  readonly slices: SliceId[];
  /** Time with no other authored function below, libraries and forced layout included. */
  self: number;
  total: number;
}

/** Work of one role with no authored function above it. */
export interface Unowned {
  time: number;
  /** The outermost slices. */
  readonly slices: SliceId[];
}

export interface CallPaths {
  /** Parents before their children. */
  readonly nodes: readonly PathNode[];
  /** By role. Painting is counted with style and layout. */
  readonly unowned: readonly Unowned[];
}

/** Sorts all time in some tasks, or in the part of them inside `window`, by the authored code that it is owed to. */
export function callPaths(
  analysis: Analysis,
  thread: Thread,
  tasks: readonly SliceId[],
  window: TimeRange,
): CallPaths {
  const { slices } = thread;
  const { frame, subtreeEnd, duration } = slices;
  const roleOf = frameRoles(analysis, thread);
  const nodes: PathNode[] = [];
  const roots = new Map<FrameId, PathNode>();
  const unowned = Array.from({ length: PROFILER + 1 }, (): Unowned => ({ time: 0, slices: [] }));
  const timesOpen = new Int32Array(slices.frames.length);

  // The open slices, each with the node above it and with what its self time goes to.
  const openSlices: SliceId[] = [];
  const openNodes: (PathNode | undefined)[] = [];
  const openRoles: number[] = [];
  const credit = (depth: number, time: number) => {
    const node = openNodes[depth];
    if (node) node.self += time;
    else unowned[openRoles[depth]].time += time;
  };
  const closeBefore = (slice: number) => {
    while (openSlices.length > 0 && subtreeEnd[openSlices[openSlices.length - 1]] <= slice) {
      timesOpen[frame[openSlices.pop() as SliceId]]--;
    }
  };

  for (const task of tasks) {
    for (let slice = task; slice < subtreeEnd[task]; slice++) {
      const time = timeInside(slices, slice, window);
      if (time <= 0 && (time < 0 || duration[slice] > 0)) {
        slice = (subtreeEnd[slice] - 1) as SliceId;
        continue;
      }
      closeBefore(slice);
      const depth = openSlices.length;
      const id = frame[slice];
      let role = roleOf(id);
      let node = depth > 0 ? openNodes[depth - 1] : undefined;
      if (role === PROFILER) {
        node = undefined;
      } else if (role === AUTHORED) {
        const parent = node;
        const siblings = parent?.children ?? roots;
        node = siblings.get(id);
        if (!node) {
          node = {
            frame: id,
            parent,
            children: new Map(),
            isRecursive: timesOpen[id] > 0,
            slices: [],
            self: 0,
            total: 0,
          };
          siblings.set(id, node);
          nodes.push(node);
        }
        node.slices.push(slice);
      } else if (!node) {
        const above = depth > 0 ? openRoles[depth - 1] : BROWSER;
        if (above !== BROWSER) role = above;
        else if (role === PAINT) role = STYLE_OR_LAYOUT;
        if (role !== above || depth === 0) unowned[role].slices.push(slice);
      }
      openSlices.push(slice);
      openNodes[depth] = node;
      openRoles[depth] = role;
      timesOpen[id]++;
      credit(depth, time);
      if (depth > 0) credit(depth - 1, -time);
    }
  }

  for (let index = nodes.length - 1; index >= 0; index--) {
    const node = nodes[index];
    node.total += node.self;
    if (node.parent) node.parent.total += node.total;
  }
  return { nodes, unowned };
}
