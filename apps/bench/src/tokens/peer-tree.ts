import { bottomUp } from '@tracebrief/analysis';
import type { Session } from '@tracebrief/assistant';
import { CALLER_SHARE, COSTLY_SHARE } from '@tracebrief/assistant/internal';
import { indexDepthFirst, type TreeNode } from '@tracebrief/serialize';
import { fromMs, rootOf, type SliceRef, sliceAt, sliceKey, sliceRange } from '@tracebrief/trace';
import type { PeerTexts } from './subject.js';

type PeerTree = PeerTexts['callTrees'][number];

const ROW = /^(\d+);[^;]*;([\s\S]*?);([\d.]*);(-?[\d.]*);(\d*);(?:(\d+)(?:-(\d+))?)?;(-?\d*);(-?\d*)(;S)?$/gm;

/** Our slice for the task that DevTools wrote a tree of. */
export function findTask({ analysis }: Session, { startMs, durationMs }: PeerTree): SliceRef | undefined {
  for (const { mainThread: thread } of analysis.trace.page.navigations) {
    const inner = thread && sliceAt(thread.slices, fromMs(startMs + durationMs / 2));
    if (thread && inner !== undefined) return { thread, slice: rootOf(thread.slices, inner) };
  }
  return undefined;
}

/**
 * DevTools' tree with every node, name, time and URL as it is, so that the formats are all that differs.
 * Keys and lines go on the rows that have them in our replies.
 */
export function readPeerTree(
  { analysis }: Session,
  task: SliceRef,
  { text, durationMs }: PeerTree,
): TreeNode {
  const urls = Array.from(text.matchAll(/^ {2}\* \d+: (.*)$/gm), ([, url]) => url);
  const costs = bottomUp(task.thread, sliceRange(task.thread.slices, task.slice));
  const rows = Array.from(
    text.matchAll(ROW),
    ([, id, name, total, self, urlIndex, first, pastLast, line, column, selected], index) => {
      // A row that the pattern missed would drop nodes from our side of the comparison.
      if (Number(id) !== index + 1) throw new Error(`Row ${index + 1} of DevTools' tree was not read`);
      const url = urlIndex ? urls[Number(urlIndex)] : undefined;
      const cost = costs.find(
        ({ frame }) => frame.url === url && `${frame.line}:${frame.column}` === `${line}:${column}`,
      );
      const code = cost && analysis.code.locate(cost.frame);
      return {
        node: {
          name,
          duration: Number(total),
          selfTime: Number(self),
          url,
          selected: selected !== undefined,
        },
        opens: code &&
          code.owner !== 'library' && { key: sliceKey(cost.longest), line: code.line || undefined },
        mapped: code?.mapped,
        // DevTools' ranges end one past the last child.
        children: [Number(first) - 1, pastLast ? Number(pastLast) - 1 : Number(first)],
      };
    },
  );

  const nodes: TreeNode[] = [];
  for (const [index, { node, opens, mapped, children }] of [...rows.entries()].reverse()) {
    const passedOn = rows
      .slice(...children)
      .reduce((time, child) => time + (child.opens ? child.node.duration : 0), 0);
    const isNotable =
      node.duration - passedOn >= durationMs * COSTLY_SHARE ||
      (mapped && node.duration >= durationMs * CALLER_SHARE);
    nodes[index] = { ...node, ...(isNotable && opens), children: nodes.slice(...children) };
  }
  if (indexDepthFirst(nodes[0]).length !== rows.length) throw new Error("DevTools' tree lost nodes");
  return nodes[0];
}
