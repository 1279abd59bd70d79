import { type CallNode, ownerOf } from '@tracebrief/analysis';
import { type OpenedRow, restKey, rowKey } from '@tracebrief/analysis/internal';
import type { TreeNode, TreeSource } from '@tracebrief/serialize';
import type { Frame, SliceId } from '@tracebrief/trace';
import { eventDetail, shortText, shortUrl, sum } from '../text/index.js';
import type { Session } from '../types.js';

export interface TreeView extends OpenedRow {
  readonly selected?: SliceId;
  /** False where the reader has no tools to open a key with. */
  readonly keys?: boolean;
}

/** A function gets a key and a line if it spends this share of the tree outside the code that it calls. */
export const COSTLY_SHARE = 0.02;
/** So does one that only passes this share on, if a source map makes it worth reading. */
export const CALLER_SHARE = 0.1;
const INNER = { library: ' +lib', recursion: ' +recursion' };

/** `(traverse)`, with its package where that is not the row's. A small row, or a function with little of it, gets none. */
function hottestText(session: Session, node: CallNode, frame: Frame, whole: number): string {
  const hottest = node.self >= whole * CALLER_SHARE ? node.hottest : undefined;
  if (!hottest || hottest.frame === frame || hottest.self < node.self * CALLER_SHARE) return '';
  const { analysis } = session;
  const from = ownerOf(analysis, hottest.frame).package;
  const prefix = from && from !== ownerOf(analysis, frame).package ? `${from} ` : '';
  return `(${shortText(session, prefix + analysis.code.locate(hottest.frame).name)})`;
}

function placeOf(session: Session, node: CallNode, whole: number): Pick<TreeNode, 'name' | 'url' | 'line'> {
  const { frame, inner } = node;
  if (!frame) return { name: '(all)' };
  const code = session.analysis.code.locate(frame);
  const isFunction = frame.kind === 'function';
  const name = isFunction
    ? shortText(session, code.name)
    : `${shortText(session, frame.name)} ${eventDetail(session, frame)}`;
  // A folded run of library frames spans files, so its package says as much and is shorter.
  const from = inner === 'library' ? ownerOf(session.analysis, frame).package : undefined;
  return {
    name:
      name.trimEnd() + (inner && isFunction ? INNER[inner] + hottestText(session, node, frame, whole) : ''),
    url: from ? shortText(session, from) : code.file ? shortUrl(session, code.file) : undefined,
    line: code.line || undefined,
  };
}

function isNotable({ analysis: { code } }: Session, node: CallNode, whole: number): boolean {
  const hasCode = ({ frame }: CallNode) =>
    frame !== undefined && frame.line >= 0 && code.ownerOf(frame) !== 'library';
  if (!node.frame || !hasCode(node)) return false;
  const passedOn = sum(node.children.filter(hasCode), (child) => child.total);
  return (
    node.total - passedOn >= whole * COSTLY_SHARE ||
    (node.total >= whole * CALLER_SHARE && code.locate(node.frame).mapped)
  );
}

/** A call tree as the serializers read it: in milliseconds, under original names. */
export function callTreeSource(session: Session, view: TreeView): TreeSource<CallNode> {
  const { node: root, only, selected, keys = true } = view;
  const childrenOf = (node: CallNode) => (node === root && only ? only : node.children);
  const totalOf = (node: CallNode) =>
    node === root && only ? only.reduce((total, child) => total + child.total, 0) : node.total;
  const whole = totalOf(root);
  const holdsSelected = (node: CallNode) => selected !== undefined && node.holds(selected);

  return {
    root,
    children: childrenOf,
    duration: (node) => totalOf(node) / 1000,
    leadsToSelected: holdsSelected,
    keyOfRest: (parent, hidden) => (keys ? restKey(parent, hidden) : undefined),
    describe(node) {
      if (node === root && only) return { name: `+${only.length} more`, selfTime: 0 };
      const { name, url, line } = placeOf(session, node, whole);
      const count = node.frame && node.calls.length > 1 ? node.calls.length : undefined;
      const notable = isNotable(session, node, whole);
      const isWorthOpening = node.inner || (node !== root && (count || notable));
      return {
        name,
        url,
        line: notable ? line : undefined,
        count,
        key: keys && isWorthOpening ? rowKey(node) : undefined,
        selfTime: node.self / 1000,
        selected: holdsSelected(node) && !node.children.some(holdsSelected),
      };
    },
  };
}
