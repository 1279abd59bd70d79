import { bottomUp, callTree, topDown } from '@tracebrief/analysis';
import { type OpenedRow, openRow } from '@tracebrief/analysis/internal';
import { foldTree, type TreeNode } from '@tracebrief/serialize';
import {
  type Keyed,
  NONE,
  rootOf,
  type SliceId,
  type SliceRef,
  sliceKey,
  sliceOfEvent,
  sliceRange,
} from '@tracebrief/trace';
import { callersLine } from '../events/callers.js';
import { bareKey, frameLabel, LookupError, lookUp, ms, msRange, sliceLabel } from '../text/index.js';
import { hotSection } from '../tracks/hot.js';
import { mainThreadIn, threadLabel } from '../tracks/threads.js';
import type { ReplyPart, Session } from '../types.js';
import { treeLegends, treeSection } from './section.js';
import { callTreeSource, type TreeView } from './source.js';

/** A selected call this far below its task is shown under its nearer callers only, or they would fill the budget. */
const MAX_CALLERS = 60;
/** A tree with more slices than this may hide its hottest function in folded rows. */
const LARGE_TREE = 200;
const HOT_ROWS = 4;

interface Subject {
  /** Undefined if nothing ran. */
  readonly row: OpenedRow | undefined;
  readonly title: string;
}

function rowTitle(session: Session, { node, only }: OpenedRow): string {
  const { thread } = node.scope;
  const { slices } = thread;
  const { calls, frame } = node;
  const { start } = sliceRange(slices, calls[0]);
  const range = msRange({ start, end: sliceRange(slices, calls[calls.length - 1]).end });
  const name = frame ? frameLabel(session, frame) : `thread ${threadLabel(session, thread)}`;
  if (only) return `Folded rows under ${name}, ${range}`;
  if (calls.length === 1) return `Call tree of ${name} [${sliceKey({ thread, slice: calls[0] })}], ${range}`;
  const slice = calls.reduce((a, b) => (slices.duration[b] > slices.duration[a] ? b : a));
  const longest = `${ms(slices.duration[slice])} [${sliceKey({ thread, slice })}]`;
  return `Call tree of ${calls.length} calls of ${name} in ${range}; the longest is ${longest}`;
}

/** An event that is no call stands for what ran during it, and a layout shift for its task. */
function subjectOfEvent(session: Session, found: Exclude<Keyed, { type: 'slice' }>): Subject {
  const { analysis } = session;
  if (found.type === 'layoutShift') {
    const { event, key } = found.layoutShift;
    const ref = sliceOfEvent(analysis.trace, event);
    const node = ref && callTree(analysis, { ...ref, slice: rootOf(ref.thread.slices, ref.slice) });
    return { row: node && { node }, title: `The task of the layout shift [${key}]` };
  }
  const span =
    found.type === 'request'
      ? found.request
      : found.type === 'interaction'
        ? found.interaction
        : found.userTiming;
  const thread =
    found.type === 'request' ? mainThreadIn(session, span) : analysis.trace.events.thread(span.event);
  const node = topDown(analysis, thread, span);
  const title = `Thread ${threadLabel(session, thread)} during [${span.key}], ${msRange(span)}`;
  return { row: node && { node }, title };
}

function subjectOf(session: Session, key: string): Subject {
  const found = lookUp(session, key);
  if (found.type !== 'slice') return subjectOfEvent(session, found);
  const row = openRow(session.analysis, bareKey(key)) ?? { node: callTree(session.analysis, found) };
  return { row, title: rowTitle(session, row) };
}

/** The reply of getDetailedCallTree. */
export function detailedCallTree(session: Session, key: string): string {
  const { row, title } = subjectOf(session, key);
  if (!row) return session.reply(`${title}: nothing ran.`);
  const { thread, window } = row.node.scope;
  const [slice, second] = row.node.calls;
  const isOneCall = second === undefined && !row.only && window.end === Infinity;
  const isLarge = isOneCall && thread.slices.subtreeEnd[slice] - slice > LARGE_TREE;
  return session.reply(
    title,
    isOneCall ? callersLine(session, { thread, slice }) : undefined,
    ...treeLegends(session),
    treeSection(session, row),
    isLarge ? hotSection(session, bottomUp(thread, sliceRange(thread.slices, slice)), HOT_ROWS) : undefined,
  );
}

function outerCall({ thread, slice }: SliceRef): SliceRef {
  const { parent } = thread.slices;
  let outer = slice;
  for (let level = 0; level < MAX_CALLERS && parent[outer] !== NONE; level++)
    outer = parent[outer] as SliceId;
  return { thread, slice: outer };
}

/** The tree around what the user selected, with that marked. */
function selection(session: Session, key: string): { view: TreeView; label: string } {
  const found = lookUp(session, key);
  if (found.type !== 'slice') {
    const { row, title } = subjectOfEvent(session, found);
    if (!row)
      throw new LookupError(`${title}: nothing ran, so there is no task. Give the key of a task or a call.`);
    return { view: row, label: title };
  }
  return {
    view: { node: callTree(session.analysis, outerCall(found)), selected: found.slice },
    label: `${sliceLabel(session, found)}, ${msRange(sliceRange(found.thread.slices, found.slice))}`,
  };
}

export function taskTree(session: Session, key: string): ReplyPart[] {
  const { view, label } = selection(session, key);
  return [`The user selected: ${label}`, ...treeLegends(session), treeSection(session, view)];
}

export const annotationTree = (session: Session, key: string): ReplyPart[] => [
  ...treeLegends(session),
  treeSection(session, { ...selection(session, key).view, keys: false }),
];

/** The tree of a task focus as data, for any serializer: as many rows as fit the session's budget. */
export const foldedTaskTree = (session: Session, key: string): TreeNode =>
  foldTree(callTreeSource(session, selection(session, key).view), session);
