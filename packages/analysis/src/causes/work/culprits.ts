import type { Frame, FrameId, SliceId } from '@tracebrief/trace';
import { cached } from '../../cached.js';
import { functionSite } from '../../code/resolve.js';
import type { PathNode } from './call-paths.js';

/** A function with the time of all its calls. */
export interface Step {
  readonly frame: FrameId;
  readonly slices: readonly SliceId[];
  readonly time: number;
}

export interface Culprit {
  /** From an entry point, with the culprit last. */
  readonly path: readonly Step[];
  /** The culprit, or the callback inside it where the time is. */
  readonly innermost: Step;
  /** Earlier culprits. Their time is not in this one's, even where it calls them. */
  readonly excluded: ReadonlySet<FrameId>;
}

/** A callee takes the blame from its caller when it has this much of the caller's time, and more than the caller keeps. */
const CALLEE_SHARE = 0.3;
const BURIED_SHARE = 0.25;
const MOST_CULPRITS = 8;

function heaviest(
  nodes: Iterable<Pick<PathNode, 'frame' | 'total'>>,
  skipped: ReadonlySet<FrameId>,
): [FrameId, number] | undefined {
  const times = new Map<FrameId, number>();
  for (const { frame, total } of nodes)
    if (!skipped.has(frame)) times.set(frame, (times.get(frame) ?? 0) + total);
  let best: [FrameId, number] | undefined;
  for (const entry of times) if (entry[1] > (best?.[1] ?? 0)) best = entry;
  return best;
}

/** Some nodes and all below them that still have time. */
function subtrees(roots: readonly PathNode[]): PathNode[] {
  const nodes = [...roots];
  for (const node of nodes)
    for (const child of node.children.values()) if (child.total > 0) nodes.push(child);
  return nodes;
}

const selfTimesBelow = (roots: readonly PathNode[]) =>
  subtrees(roots).map(({ frame, self }) => ({ frame, total: self }));

function takeOut(node: PathNode): void {
  for (let above = node.parent; above; above = above.parent) above.total -= node.total;
  for (const below of subtrees([node])) below.self = below.total = 0;
}

/**
 * Follows the time down from the heaviest entry point to the function where it stops being one callee's,
 * takes that function's time out, and repeats. `blamedStep` may pick an earlier step of a path.
 */
export function findCulprits(
  nodes: readonly PathNode[],
  frames: readonly Frame[],
  leastTime: number,
  blamedStep: (path: readonly Step[]) => Step | undefined,
): Culprit[] {
  const nodesByFrame = new Map<FrameId, PathNode[]>();
  for (const node of nodes) cached(nodesByFrame, node.frame, () => []).push(node);
  const liveNodes = (frame: FrameId) => (nodesByFrame.get(frame) ?? []).filter(({ total }) => total > 0);
  const outermost = (frame: FrameId) => liveNodes(frame).filter(({ isRecursive }) => !isRecursive);
  const stepOf = (frame: FrameId): Step => ({
    frame,
    slices: outermost(frame).flatMap(({ slices }) => slices),
    time: outermost(frame).reduce((time, { total }) => time + total, 0),
  });
  const roots = nodes.filter(({ parent }) => !parent);

  const found: Culprit[] = [];
  const blamed = new Set<FrameId>();
  for (let round = 0; round < MOST_CULPRITS; round++) {
    const entry = heaviest(roots, blamed);
    if (!entry || entry[1] < leastTime) break;
    const path = [stepOf(entry[0])];
    const visited = new Set([entry[0]]);
    for (let step = path[0]; ; ) {
      const calls = liveNodes(step.frame);
      const self = calls.reduce((time, node) => time + node.self, 0);
      const [callee, time = 0] =
        heaviest(
          calls.flatMap(({ children }) => [...children.values()]),
          visited,
        ) ?? [];
      if (callee === undefined || time <= self || time < step.time * CALLEE_SHARE) break;
      visited.add(callee);
      step = stepOf(callee);
      path.push(step);
    }
    // In recursive code no single callee leads, although one function far below does most of the work.
    const reached = path[path.length - 1];
    const [buried, buriedTime = 0] = heaviest(selfTimesBelow(outermost(reached.frame)), blamed) ?? [];
    if (buried !== undefined && !visited.has(buried) && buriedTime >= reached.time * BURIED_SHARE)
      path.push(stepOf(buried));

    const instead = blamedStep(path);
    if (instead) path.length = path.indexOf(instead) + 1;
    const innermost = path[path.length - 1];
    // A callback with no name is part of the function that passed it on.
    while (
      path.length > 1 &&
      isCallbackOf(frames[path[path.length - 1].frame], frames[path[path.length - 2].frame])
    )
      path.pop();

    const culprit = path[path.length - 1];
    for (const node of outermost(culprit.frame)) takeOut(node);
    const excluded = new Set(blamed);
    blamed.add(culprit.frame);
    // What a caller has left after its hot callee is the same cause, seen from above.
    const isRemainder = found.some(
      ({ path: known }) =>
        known.some(({ frame }) => frame === culprit.frame) && culprit.time < known[known.length - 1].time,
    );
    if (!isRemainder && culprit.time >= leastTime) found.push({ path, innermost, excluded });
  }
  return found;
}

/** Source text of one function lies together, so its callbacks start shortly after it does. */
const isCallbackOf = (callback: Frame, outer: Frame) =>
  callback.kind === 'function' &&
  outer.kind === 'function' &&
  callback.name === '' &&
  functionSite(outer) !== undefined &&
  callback.url === outer.url &&
  (callback.line === outer.line
    ? callback.column > outer.column && callback.column - outer.column < 1000
    : callback.line > outer.line && callback.line - outer.line < 60);
