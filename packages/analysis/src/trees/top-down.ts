import { micros, rootsIn, type SliceRef, type Thread, type TimeRange } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { type CallNode, nodeOfCalls, nodeOfRoots } from './call-node.js';

export const ALL_TIME: TimeRange = { start: micros(-Infinity), end: micros(Infinity) };

/** The tree of one slice. */
export const callTree = (analysis: Analysis, { thread, slice }: SliceRef): CallNode =>
  nodeOfCalls({ analysis, thread, window: ALL_TIME }, [slice]);

/** One tree for all that a thread ran in a window, cut at its edges. Undefined if it was idle throughout. */
export function topDown(analysis: Analysis, thread: Thread, window: TimeRange): CallNode | undefined {
  const root = nodeOfRoots({ analysis, thread, window }, rootsIn(thread.slices, window));
  return root.children.length > 1 ? root : root.children[0];
}
