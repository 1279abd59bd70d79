import { frameOf, type SliceRef } from '@tracebrief/trace';
import type { CodeLocation } from '../../code/model.js';
import type { Call, Hotspot } from '../model.js';
import { invalidatorBefore } from '../paths/callers.js';
import type { Unowned } from './call-paths.js';
import { partsOf } from './parts.js';

import { entriesIn, extentOf, type Scope } from './scope.js';

const VOTES = 5;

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
function laterScripts(scope: Scope, { thread, slice }: SliceRef, first: CodeLocation): Call[] {
  const { start } = thread.slices;
  const changed = invalidatorBefore(scope.analysis, thread, start[slice]);
  if (changed?.code.name !== first.name) return [];
  return entriesIn(scope, { start: changed.time, end: start[slice] }, first).filter(
    ({ ref }) => start[ref.slice] > changed.time,
  );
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
