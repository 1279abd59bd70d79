import { frameOf, rootsIn, type SliceRef } from '@tracebrief/trace';
import type { CodeLocation } from '../../code/model.js';
import type { Call, Hotspot } from '../model.js';
import { invalidatorBefore } from '../paths/callers.js';
import { callPaths, type Unowned } from './call-paths.js';
import { callAt, partsOf } from './parts.js';

import { extentOf, type Scope } from './scope.js';

const VOTES = 5;
const MOST_LATER_SCRIPTS = 3;

/** The code behind most of some rendering work, judged by the frames at even steps through its time. */
function mainInvalidator(
  { analysis, thread }: Scope,
  { slices: calls, time }: Unowned,
): CodeLocation | undefined {
  const { start, duration } = thread.slices;
  const votes: (CodeLocation | undefined)[] = [];
  let reached = 0;
  for (const call of calls) {
    reached += duration[call];
    const due = Math.min(VOTES, Math.round((reached / time) * VOTES)) - votes.length;
    if (due > 0) votes.push(...Array(due).fill(invalidatorBefore(analysis, thread, start[call])?.code));
  }
  const isSame = (a: CodeLocation | undefined, b: CodeLocation | undefined) =>
    a?.file === b?.file && a?.name === b?.name;
  return votes.find((vote) => votes.filter((other) => isSame(vote, other)).length * 2 > votes.length);
}

/** Chrome reports only the first change to a clean page, so the scripts that ran after it are suspects too. */
function laterScripts({ analysis, thread }: Scope, { slice }: SliceRef, first: CodeLocation): Call[] {
  const { slices } = thread;
  const changed = invalidatorBefore(analysis, thread, slices.start[slice]);
  if (changed?.code.name !== first.name) return [];
  const window = { start: changed.time, end: slices.start[slice] };
  return callPaths(analysis, thread, rootsIn(slices, window), window)
    .nodes.filter(({ parent }) => !parent)
    .sort((a, b) => b.total - a.total)
    .slice(0, MOST_LATER_SCRIPTS)
    .map((node) => callAt(analysis, { thread, slice: node.slices[0] }, node.total))
    .filter(({ code, ref }) => code.name !== first.name && slices.start[ref.slice] > changed.time);
}

/** Work with no function of the user or a third party above it. */
export function unownedHotspot(scope: Scope, kind: Hotspot['kind'], work: Unowned): Hotspot {
  const { analysis, thread, window } = scope;
  const extent = extentOf(scope, work.slices, work.time);
  const invalidator = kind === 'rendering' ? mainInvalidator(scope, work) : undefined;
  return {
    kind,
    get code() {
      return kind === 'library' || kind === 'parsing'
        ? analysis.code.locate(frameOf(extent.ref))
        : invalidator;
    },
    hotLine: undefined,
    entity: undefined,
    callers: invalidator ? laterScripts(scope, extent.ref, invalidator) : [],
    parts: kind === 'browser' ? [] : partsOf(analysis, thread, work, window),
    ...extent,
  };
}
