import {
  findByKey,
  micros,
  NONE,
  rootOf,
  rootsIn,
  type SliceId,
  sliceKey,
  sliceRange,
  toMs,
} from '@tracebrief/trace';
import { firstIndex } from '@tracebrief/trace/internal';
import type { Analysis } from '../analysis.js';
import { type CallNode, nodeOfCalls, nodeOfRoots, type Scope } from './call-node.js';
import { ALL_TIME } from './top-down.js';

/**
 * A row's key is the key of its first call followed by these, each a letter and a number. It says all that
 * is needed to build the row again, so it works in another process and nothing has to be remembered.
 */
const PARTS = {
  /** How many calls with the same path. */
  calls: 'x',
  /** How many top-level slices of any kind. */
  roots: 'n',
  /** Show every frame; the row is this many levels below the folded row that was opened. */
  unfolded: 'y',
  /** The window, in milliseconds, where it cuts a call. */
  from: 'a',
  until: 'z',
  /** Only the children from this rank on, longest first. */
  skip: 'm',
  /** Except the child of this rank, which was shown because it is selected. */
  except: 'p',
} as const;

type Parts = { -readonly [Name in keyof typeof PARTS]?: number };

const NAMES = Object.keys(PARTS) as (keyof Parts)[];
const SUFFIX = new RegExp(
  String.raw`^((?:t\d+)?e\d[a-z]*?)${NAMES.map((name) => String.raw`(?:${PARTS[name]}(\d+(?:\.\d+)?))?`).join('')}$`,
);

/** Whether a word has the form of a row's key. */
export const isRowKey = (word: string): boolean => SUFFIX.test(word);

const longestFirst = (node: CallNode) => node.children.toSorted((a, b) => b.total - a.total);

function writeKey({ scope: { thread, window }, calls, frame }: CallNode, more: Parts): string {
  const parts: Parts = { ...more };
  if (!frame) parts.roots = calls.length;
  else if (calls.length > 1) parts.calls = calls.length;
  if (thread.slices.start[calls[0]] < window.start) parts.from = toMs(window.start);
  if (sliceRange(thread.slices, calls[calls.length - 1]).end > window.end) parts.until = toMs(window.end);
  const suffix = NAMES.map((name) => (parts[name] === undefined ? '' : PARTS[name] + parts[name]));
  return sliceKey({ thread, slice: calls[0] }) + suffix.join('');
}

/** The key that opens a row: all its calls, with the frames that it folds away shown. */
export const rowKey = (node: CallNode): string =>
  writeKey(node, { unfolded: node.unfoldedDepth ?? (node.inner && 0) });

/** The key that opens `hidden`: the shortest children of a node, with at most one left out. */
export function restKey(node: CallNode, hidden: readonly CallNode[]): string {
  if (hidden.length === 1) return writeKey(hidden[0], { unfolded: hidden[0].unfoldedDepth });
  const isHidden = new Set(hidden);
  const ranked = longestFirst(node);
  const skip = ranked.findIndex((child) => isHidden.has(child));
  const except = ranked.findIndex((child, rank) => rank > skip && !isHidden.has(child));
  return writeKey(node, {
    unfolded: node.unfoldedDepth,
    skip: skip > 0 || except > 0 ? skip : undefined,
    except: except > 0 ? except : undefined,
  });
}

function descend(from: CallNode, slice: SliceId): CallNode {
  let node = from;
  for (
    let next: CallNode | undefined = from;
    next;
    next = node.children.find((child) => child.holds(slice))
  ) {
    node = next;
  }
  return node;
}

/** The calls with the same path as `first`, from that one on. */
function callsLike(scope: Scope, first: SliceId, unfoldedDepth = 0): readonly SliceId[] {
  const { slices } = scope.thread;
  let opened = first;
  for (let level = 0; level < unfoldedDepth && slices.parent[opened] !== NONE; level++) {
    opened = slices.parent[opened] as SliceId;
  }
  const roots = rootsIn(slices, { start: slices.start[rootOf(slices, first)], end: scope.window.end });
  const folded = descend(nodeOfRoots(scope, roots), opened).calls;
  const peers = folded.includes(opened) ? [...folded] : [opened];
  const calls = opened === first ? peers : descend(nodeOfCalls(scope, peers, 0), first).calls;
  return calls.slice(Math.max(0, calls.indexOf(first)));
}

export interface OpenedRow {
  readonly node: CallNode;
  /** For the key of a folded row: the children of `node` that it stands for. */
  readonly only?: readonly CallNode[];
}

/** What a slice's key, a `rowKey` or a `restKey` stands for. */
export function openRow(analysis: Analysis, key: string): OpenedRow | undefined {
  const [, base = '', ...values] = SUFFIX.exec(key) ?? [];
  const found = findByKey(analysis.trace, base);
  if (found?.type !== 'slice') return undefined;
  const parts: Parts = Object.fromEntries(NAMES.map((name, at) => [name, values[at] && Number(values[at])]));
  const { thread, slice } = found;
  const edge = (ms: number | undefined, open: number) =>
    micros(ms === undefined ? open : Math.round(ms * 1000));
  const window = { start: edge(parts.from, ALL_TIME.start), end: edge(parts.until, ALL_TIME.end) };
  const scope = { analysis, thread, window };

  let node: CallNode;
  if (parts.roots) {
    const { roots } = thread.slices;
    const from = firstIndex(roots.length, (at) => roots[at] > slice) - 1;
    const length = Math.min(Math.ceil(parts.roots), roots.length - from);
    node = nodeOfRoots(
      scope,
      Array.from({ length }, (_, at) => roots[from + at]),
    );
  } else {
    const calls = parts.calls
      ? callsLike(scope, slice, parts.unfolded).slice(0, Math.ceil(parts.calls))
      : [slice];
    node = nodeOfCalls(scope, calls, parts.unfolded);
  }
  const { skip, except } = parts;
  if (skip === undefined) return { node };
  const hidden = new Set(longestFirst(node).filter((_, rank) => rank >= skip && rank !== except));
  return hidden.size > 0 ? { node, only: node.children.filter((child) => hidden.has(child)) } : undefined;
}
