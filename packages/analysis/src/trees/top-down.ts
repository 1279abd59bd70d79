import { micros, rootsIn, type SliceRef, type Thread, type TimeRange } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { cached } from '../cached.js';
import { type CallNode, nodeOfCalls, nodeOfRoots } from './call-node.js';

export const ALL_TIME: TimeRange = { start: micros(-Infinity), end: micros(Infinity) };

/** The tree of one slice. */
export const callTree = (analysis: Analysis, { thread, slice }: SliceRef): CallNode =>
  nodeOfCalls({ analysis, thread, window: ALL_TIME }, [slice]);

/** The tree of the whole recording is the costliest and the one most asked for. */
const wholeTrees = () => new Map<Thread, CallNode>();

/** One tree for all that a thread ran in a window, cut at its edges. Undefined if it was idle throughout. */
export function topDown(analysis: Analysis, thread: Thread, window: TimeRange): CallNode | undefined {
  const build = () => nodeOfRoots({ analysis, thread, window }, rootsIn(thread.slices, window));
  const root = window === analysis.trace.bounds ? cached(analysis.memo(wholeTrees), thread, build) : build();
  return root.children.length > 1 ? root : root.children[0];
}
