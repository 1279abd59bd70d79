import { type CallNode, topDown } from '@tracebrief/analysis';
import type { Session } from '@tracebrief/assistant';
import { decodeCompact, decodeOutline, type TreeNode } from '@tracebrief/serialize';
import { type SliceId, sliceKey, type Thread, type Trace } from '@tracebrief/trace';

/** Of sums of floating-point microseconds. */
const EPSILON = 1e-3;
const PRINTED_TREES = 3;
const FORMATS = [
  { format: 'outline', decode: decodeOutline, row: /^@?\d+ / },
  { format: 'compact', decode: decodeCompact, row: /^(?:@\d+ |\d+;)/ },
] as const;

/** The longest top-level slices of the main threads or, with none, of all. */
export function longestTaskKeys({ threads }: Trace, count: number): string[] {
  const main = threads.filter(({ role }) => role === 'main');
  return (main.length > 0 ? main : threads)
    .flatMap((thread) => Array.from(thread.slices.roots, (slice) => ({ thread, slice })))
    .sort((a, b) => b.thread.slices.duration[b.slice] - a.thread.slices.duration[a.slice])
    .slice(0, count)
    .map(sliceKey);
}

/** Whether no self time is negative and all of them make up the total. */
export function addsUp(selfTimes: Iterable<number>, total: number): boolean {
  let sum = 0;
  for (const self of selfTimes) {
    if (!(self >= 0)) return false;
    sum += self;
  }
  return Math.abs(sum - total) <= EPSILON;
}

function nodesOf<Node extends { readonly children: readonly Node[] }>(root: Node): Node[] {
  const nodes = [root];
  for (const node of nodes) for (const child of node.children) nodes.push(child);
  return nodes;
}

function sliceFaults(thread: Thread): string[] {
  const { roots, self, duration, subtreeEnd } = thread.slices;
  const selfTimes = (root: SliceId) =>
    Array.from({ length: subtreeEnd[root] - root }, (_, at) => self[(root + at) as SliceId]);
  return [...roots]
    .filter((root) => !addsUp(selfTimes(root), duration[root]))
    .map((slice) => `the slices of ${sliceKey({ thread, slice })}`);
}

function mergedFaults({ analysis }: Session, thread: Thread): string[] {
  const root = topDown(analysis, thread, analysis.trace.bounds);
  const isSound =
    !root ||
    addsUp(
      nodesOf<CallNode>(root).map(({ self }) => self),
      root.total,
    );
  return isSound ? [] : [`the top-down tree of thread ${thread.index}`];
}

function printedFaults(session: Session, key: string): string[] {
  return FORMATS.flatMap(({ format, decode, row }) => {
    const lines = session.fork({ format }).brief({ type: 'annotation', key }).split('\n');
    const root = decode(lines.filter((line) => row.test(line)).join('\n'));
    return addsUp(
      nodesOf<TreeNode>(root).map(({ selfTime }) => selfTime),
      root.duration,
    )
      ? []
      : `the ${format} tree of ${key}`;
  });
}

/** Checks call trees as they are stored, as they are merged, and as a model reads them. */
export function treeFaults(session: Session): string[] {
  const { trace } = session.analysis;
  return [
    ...trace.threads.flatMap((thread) => [...sliceFaults(thread), ...mergedFaults(session, thread)]),
    ...longestTaskKeys(trace, PRINTED_TREES).flatMap((key) => printedFaults(session, key)),
  ].map((tree) => `self times do not add up in ${tree}`);
}
