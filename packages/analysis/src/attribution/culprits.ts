import type { Frame, FrameId } from '@tracebrief/trace';
import { cached } from '../cached.js';
import { functionSite } from '../code/resolve.js';
import { BLAME } from '../policy.js';
import type { PathNode } from './call-paths.js';

/** A function with the time of all its calls. */
interface Step {
  readonly frame: FrameId;
  /** Its outermost nodes. */
  readonly nodes: readonly PathNode[];
  readonly time: number;
}

/** A function that the time stops at. */
export interface Culprit {
  /** From an entry point, with the function last. */
  readonly path: readonly Step[];
  /** The function, or the callback inside it where the time is. */
  readonly innermost: Step;
  /** All whose time it has. An earlier culprit's are not among them, even where this one calls it. */
  readonly nodes: readonly PathNode[];
}

/** How far into a function its callbacks start at most: in columns for minified code, and else in lines. */
const CALLBACK_REACH = { columns: 1000, lines: 60 };

/** Source text of one function lies together, so its callbacks start shortly after it does. */
const isCallbackOf = (callback: Frame, outer: Frame) =>
  callback.kind === 'function' &&
  outer.kind === 'function' &&
  callback.name === '' &&
  functionSite(outer) !== undefined &&
  callback.url === outer.url &&
  (callback.line === outer.line
    ? callback.column > outer.column && callback.column - outer.column < CALLBACK_REACH.columns
    : callback.line > outer.line && callback.line - outer.line < CALLBACK_REACH.lines);

function heaviest(
  nodes: Iterable<PathNode>,
  measure: 'self' | 'total',
  skipped: ReadonlySet<FrameId>,
): [FrameId, number] | undefined {
  const times = new Map<FrameId, number>();
  for (const node of nodes)
    if (!skipped.has(node.frame)) times.set(node.frame, (times.get(node.frame) ?? 0) + node[measure]);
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

function takeOut(roots: readonly PathNode[]): PathNode[] {
  const taken = subtrees(roots);
  for (const node of roots)
    for (let above = node.parent; above; above = above.parent) above.total -= node.total;
  for (const node of taken) node.self = node.total = 0;
  return taken;
}

/**
 * Follows the time down from the heaviest entry point to the function where it stops being one callee's, takes
 * that function's time out, and repeats.
 */
export function findCulprits(
  nodes: readonly PathNode[],
  frames: readonly Frame[],
  leastTime: number,
  isOpaque: (frame: Frame) => boolean,
): Culprit[] {
  const nodesByFrame = new Map<FrameId, PathNode[]>();
  for (const node of nodes) cached(nodesByFrame, node.frame, () => []).push(node);
  const liveNodes = (frame: FrameId) => (nodesByFrame.get(frame) ?? []).filter(({ total }) => total > 0);
  function stepOf(frame: FrameId): Step {
    const outermost = liveNodes(frame).filter(({ isRecursive }) => !isRecursive);
    return { frame, nodes: outermost, time: outermost.reduce((time, { total }) => time + total, 0) };
  }

  function descend(entry: FrameId): Step[] {
    const path = [stepOf(entry)];
    const visited = new Set([entry]);
    for (let step = path[0]; ; ) {
      const calls = liveNodes(step.frame);
      const self = calls.reduce((time, node) => time + node.self, 0);
      const callees = calls.flatMap(({ children }) => [...children.values()]);
      const [callee, time = 0] = heaviest(callees, 'total', visited) ?? [];
      if (callee === undefined || time <= self) return path;
      // A minified name says little, so it is not worth dividing the time for.
      const share = isOpaque(frames[callee]) ? BLAME.opaqueCalleeShare : BLAME.calleeShare;
      if (time < step.time * share || time < path[0].time * BLAME.calleeShare) return path;
      visited.add(callee);
      step = stepOf(callee);
      path.push(step);
    }
  }

  const roots = nodes.filter(({ parent }) => !parent);
  const found: Culprit[] = [];
  const blamed = new Set<FrameId>();
  const last = (path: readonly Step[]) => path[path.length - 1];
  for (let round = 0; round < BLAME.mostFunctions; round++) {
    const entry = heaviest(roots, 'total', blamed);
    if (!entry || entry[1] < leastTime) break;
    const path = descend(entry[0]);
    const reached = last(path);
    const [buried, buriedTime = 0] = heaviest(subtrees(reached.nodes), 'self', blamed) ?? [];
    const isRecursive = liveNodes(reached.frame).length > reached.nodes.length;
    if (
      isRecursive &&
      buried !== undefined &&
      buried !== reached.frame &&
      buriedTime >= reached.time * BLAME.buriedShare
    )
      path.push(stepOf(buried));

    const innermost = last(path);
    while (path.length > 1 && isCallbackOf(frames[last(path).frame], frames[path[path.length - 2].frame]))
      path.pop();
    const { frame, time, nodes: outermost } = last(path);
    blamed.add(frame);
    // What a caller has left after its hot callee is the same cause, seen from above.
    const isRemainder = found.some(
      (known) => known.path.some((step) => step.frame === frame) && time < last(known.path).time / 2,
    );
    const taken = takeOut(outermost);
    if (!isRemainder && time >= leastTime) found.push({ path, innermost, nodes: taken });
  }
  return found;
}
