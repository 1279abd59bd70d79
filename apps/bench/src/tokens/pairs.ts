import type { Session } from '@tracebrief/assistant';
import { serializeTree, type TreeNode } from '@tracebrief/serialize';
import { sliceKey, toMs } from '@tracebrief/trace';
import { findTask, readPeerTree } from './peer-tree.js';
import { call, type PeerTexts } from './subject.js';

/** Our text and DevTools' for the same request. */
export interface Pair {
  readonly reply: string;
  readonly ours: string;
  readonly theirs: string;
}

export interface PeerTreeSample {
  readonly tree: TreeNode;
  readonly theirs: string;
}

const UNLIMITED = 10_000_000;
/** Below these, a reply is mostly its heading. */
const MIN_REQUESTS = 5;
const MIN_TASK_MS = 10;

/** DevTools sends its legends with the opening context, so its replies are set against ours without them. */
async function withoutLegends(session: Session, name: string, args: object): Promise<string> {
  await call(session, name, args);
  return call(session, name, args);
}

export async function pairsOf(
  session: Session,
  peer: PeerTexts,
): Promise<{ pairs: Pair[]; trees: PeerTreeSample[] }> {
  const pairs: Pair[] = [];
  const trees: PeerTreeSample[] = [];
  const { navigations } = session.analysis.trace.page;
  // DevTools writes about the first navigation, if there is one.
  const navigation = navigations.find(({ kind }) => kind === 'hard') ?? navigations[0];
  if (!navigation) return { pairs, trees };

  if (navigation.kind === 'hard') {
    const theirs = Object.values(peer.opening).join('\n\n');
    pairs.push({ reply: 'Opening context on page loads', ours: session.fork().brief(), theirs });
  }
  if (peer.network && navigation.requests.length >= MIN_REQUESTS) {
    const window = { startMs: toMs(navigation.start), endMs: toMs(navigation.end) };
    const ours = await withoutLegends(
      session.fork({ maxTokens: UNLIMITED }),
      'getNetworkTrackSummary',
      window,
    );
    pairs.push({ reply: 'Network summary, every request', ours, theirs: peer.network });
  }
  for (const peerTree of peer.callTrees) {
    const task = peerTree.durationMs >= MIN_TASK_MS && findTask(session, peerTree);
    if (!task) continue;
    const theirs = peerTree.text;
    const tree = readPeerTree(session, task, peerTree);
    trees.push({ tree, theirs });
    for (const format of ['outline', 'compact'] as const) {
      pairs.push({
        reply: `Call tree frame for frame, ${format}`,
        ours: serializeTree(tree, format),
        theirs,
      });
    }
    const ours = await withoutLegends(session.fork(), 'getDetailedCallTree', { key: sliceKey(task) });
    pairs.push({ reply: 'Call tree as getDetailedCallTree folds it', ours, theirs });
  }
  for (const [name, theirs] of Object.entries(peer.insights)) {
    const ours = await call(session.fork(), 'getInsightDetails', { name, navigation: navigation.index });
    pairs.push({ reply: 'Insight details', ours, theirs });
  }
  return { pairs, trees };
}
