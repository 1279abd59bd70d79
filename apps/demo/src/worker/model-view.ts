import { createRegistry } from '@tracebrief/agent';
import type { Focus, Session } from '@tracebrief/assistant';
import { type ChatFocus, SYSTEM_PROMPT } from '@tracebrief/assistant/chat';
import { foldedTaskTree } from '@tracebrief/assistant/internal';
import { traceTools } from '@tracebrief/assistant/tools';
import {
  childRange,
  estimateTokens,
  indexBreadthFirst,
  indexDepthFirst,
  serializeTree,
  TREE_FORMATS,
} from '@tracebrief/serialize';

/** Gives a tree of a few dozen rows: enough to show the formats apart, and few enough to read. */
const TREE_TOKENS = 500;

type ModelView = ReturnType<typeof modelViewOf>;
export type TreeView = NonNullable<ModelView['tree']>;
export type Sent = ReturnType<typeof measured>;

const measured = (text: string) => ({ text, tokens: estimateTokens(text), bytes: new Blob([text]).size });

export const contextOf = (session: Session, focus: Focus) => measured(session.fork().brief(focus));

function treeViewOf(session: Session, key: string) {
  const tree = foldedTaskTree(session.fork({ maxTokens: TREE_TOKENS }), key);
  const breadthFirst = new Map(
    indexBreadthFirst(tree).map((entry) => [entry.node, { id: entry.id, children: childRange(entry) }]),
  );
  return {
    formats: TREE_FORMATS.map((format) => ({ format, ...measured(serializeTree(tree, format)) })),
    sentAs: session.format,
    /** In call order. */
    nodes: indexDepthFirst(tree).map((entry) => ({
      name: entry.node.name,
      depth: entry.depth,
      before: { id: entry.id, children: entry.childIds.join(', ') },
      after: breadthFirst.get(entry.node) as { id: number; children: string },
    })),
  };
}

/** What a new conversation about a focus would send. */
export function modelViewOf(session: Session, focus: ChatFocus) {
  const key = focus.type === 'task' ? focus.key : undefined;
  return {
    context: contextOf(session, focus),
    prompt: measured(SYSTEM_PROMPT),
    tools: measured(
      createRegistry(traceTools)
        .declarations.map((tool) => JSON.stringify(tool))
        .join('\n'),
    ),
    annotation: key === undefined ? undefined : contextOf(session, { type: 'annotation', key }),
    tree: key === undefined ? undefined : treeViewOf(session, key),
  };
}
