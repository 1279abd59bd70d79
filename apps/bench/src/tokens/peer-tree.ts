import { bottomUp } from '@tracebrief/analysis';
import type { Session } from '@tracebrief/assistant';
import type { TreeNode } from '@tracebrief/serialize';
import { fromMs, rootOf, type SliceRef, sliceAt, sliceKey, sliceRange } from '@tracebrief/trace';
import type { PeerTexts } from './subject.js';

type PeerTree = PeerTexts['callTrees'][number];

/** As in our replies: a function outside libraries gets a key and a line from this share of the tree on. */
const NOTABLE_SHARE = 0.02;

/** Our slice for the task that DevTools wrote a tree of. */
export function findTask({ analysis }: Session, { startMs, durationMs }: PeerTree): SliceRef | undefined {
  for (const { mainThread: thread } of analysis.trace.page.navigations) {
    const inner = thread && sliceAt(thread.slices, fromMs(startMs + durationMs / 2));
    if (thread && inner !== undefined) return { thread, slice: rootOf(thread.slices, inner) };
  }
  return undefined;
}

/** DevTools' tree with every node, name, time and URL as it is, so that the formats are all that differs. */
export function readPeerTree(
  { analysis }: Session,
  task: SliceRef,
  { text, durationMs }: PeerTree,
): TreeNode {
  const urls = Array.from(text.matchAll(/^ {2}\* \d+: (.*)$/gm), ([, url]) => url);
  const costs = bottomUp(task.thread, sliceRange(task.thread.slices, task.slice));
  const rows = text.matchAll(
    /^\d+;[^;]*;([\s\S]*?);([\d.]*);([\d.]*);(\d*);(?:(\d+)(?:-(\d+))?)?;(-?\d*);(-?\d*)(;S)?$/gm,
  );

  const nodes = Array.from(
    rows,
    ([, name, total, self, urlIndex, first, pastLast, line, column, selected]) => {
      const url = urlIndex ? urls[Number(urlIndex)] : undefined;
      const cost =
        Number(total) >= durationMs * NOTABLE_SHARE &&
        costs.find(
          ({ frame }) => frame.url === url && `${frame.line}:${frame.column}` === `${line}:${column}`,
        );
      const code = cost && analysis.code.locate(cost.frame);
      const node = {
        name,
        duration: Number(total),
        selfTime: Number(self),
        url,
        ...(cost && code && code.owner !== 'library' && { key: sliceKey(cost.longest), line: code.line }),
        selected: selected !== undefined,
        children: [] as TreeNode[],
      };
      // DevTools' ranges end one past the last child.
      return { node, from: Number(first) - 1, to: pastLast ? Number(pastLast) - 1 : Number(first) };
    },
  );
  for (const { node, from, to } of nodes) node.children = nodes.slice(from, to).map((child) => child.node);
  return nodes[0].node;
}
