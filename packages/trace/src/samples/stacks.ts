import { intList } from '../columns.js';
import { TraceError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { NONE } from '../model.js';
import type { Profile } from './profile.js';

// The first stacks of every table. They hold no frames.
export const IDLE = 0;
/** V8 was not running JavaScript, or could not read the stack. */
export const PROGRAM = 1;
export const GARBAGE_COLLECTOR = 2;

const SPECIAL_STACKS = new Map([
  ['(root)', IDLE],
  ['(idle)', IDLE],
  ['(program)', PROGRAM],
  ['(garbage collector)', GARBAGE_COLLECTOR],
]);

const UNVISITED = -1;
const VISITING = -2;

/** Finds a node's position by its id: through an array where ids are dense, as V8's are. */
function nodeFinder(ids: Int32Array): (id: number) => number {
  const dense = new Int32Array(ids.length * 2 + 16).fill(NONE);
  const sparse = new Map<number, number>();
  for (let node = 0; node < ids.length; node++) {
    if (ids[node] >>> 0 < dense.length) dense[ids[node]] = node;
    else sparse.set(ids[node], node);
  }
  return (id) => (id >>> 0 < dense.length ? dense[id] : (sparse.get(id) ?? NONE));
}

/** A thread's call stacks as a tree: a stack is a frame on top of its parent stack. */
export class StackTable {
  readonly parent = intList();
  readonly frame = intList();
  /** The number of frames. */
  readonly depth = intList();

  constructor() {
    for (let special = IDLE; special <= GARBAGE_COLLECTOR; special++) this.push(IDLE, NONE, 0);
  }

  add(parent: number, frame: number): number {
    const depth = this.depth.items[parent] + 1;
    if (depth > LIMITS.depth)
      throw new TraceError(`a call stack is deeper than the limit of ${LIMITS.depth}`);
    return this.push(parent, frame, depth);
  }

  /** Adds a profile's nodes. Returns the stack of a node id: `PROGRAM` for one that the profile lacks. */
  addProfile({ nodeIds, nodeFrames, links, frames }: Profile): (nodeId: number) => number {
    const find = nodeFinder(nodeIds.toArray());
    const parents = new Int32Array(nodeIds.length).fill(NONE);
    for (let at = 0; at < links.length; at += 2) {
      const child = find(links.items[at]);
      if (child !== NONE) parents[child] = find(links.items[at + 1]);
    }
    const special = frames.frames.map(({ name, url }) => (url ? undefined : SPECIAL_STACKS.get(name)));

    const stacks = new Int32Array(nodeIds.length).fill(UNVISITED);
    const path: number[] = [];
    for (let node = 0; node < stacks.length; node++) {
      let above = node;
      for (; above !== NONE && stacks[above] === UNVISITED; above = parents[above]) {
        stacks[above] = VISITING;
        path.push(above);
      }
      // A node that is its own ancestor ends the path, like a root.
      let stack = above === NONE || stacks[above] === VISITING ? IDLE : stacks[above];
      for (let next = path.pop(); next !== undefined; next = path.pop()) {
        const frame = nodeFrames.items[next];
        stack = stacks[next] = special[frame] ?? this.add(stack, frame);
      }
    }
    return (nodeId) => {
      const node = find(nodeId);
      return node === NONE ? PROGRAM : stacks[node];
    };
  }

  private push(parent: number, frame: number, depth: number): number {
    this.parent.push(parent);
    this.frame.push(frame);
    this.depth.push(depth);
    return this.depth.length - 1;
  }
}
