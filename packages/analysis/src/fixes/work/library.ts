import { micros, sliceRange } from '@tracebrief/trace';
import { stackOf } from '../../attribution/callers.js';
import { invalidations } from '../../attribution/changes.js';
import { functionId } from '../../attribution/charge.js';
import type { Call } from '../../attribution/costs.js';
import type { LibraryUse } from '../../attribution/library.js';
import { callLine, placeMatching, useLine } from '../../attribution/lines.js';
import { timeByFunction } from '../../attribution/totals.js';
import type { Work } from '../../attribution/work.js';
import type { CodeLocation } from '../../code/model.js';
import { startingIn } from '../../insights/evidence/events.js';
import { BLAME, MECHANISM, REMOVABLE } from '../../policy.js';
import { mechanism } from './mechanism.js';

/** The package or the built-in that has most of some work's time, the rendering that follows it aside. */
export function mainLibrary(work: Work): LibraryUse | undefined {
  if (work.subject.type !== 'function' && work.subject.type !== 'package') return undefined;
  const { time, forced } = work.rendering();
  const [library] = work.libraries();
  return library?.time >= (work.time - time + forced.time) * MECHANISM.mostShare ? library : undefined;
}

/** A change to the page records its stack, which has the very line of the call that led to it. */
function recordedLine({ analysis }: Work, caller: Call, { ref }: Call): CodeLocation | undefined {
  const { trace, code } = analysis;
  const [event] = startingIn(trace, analysis.memo(invalidations), sliceRange(ref.thread.slices, ref.slice));
  const site =
    event === undefined ? undefined : stackOf(analysis, event).find((each) => code.ownerOf(each) === 'own');
  const line = site && code.locate(site);
  return line && functionId(line) === functionId(caller.code) ? line : undefined;
}

/** The line of the user's call into a library. */
export const libraryLine = (work: Work, { caller, entry, package: name }: LibraryUse) =>
  caller &&
  (recordedLine(work, caller, entry) ?? callLine(work.analysis, caller.code, entry.name ?? '', name));

/** With none of the user's code on the stack, the line that asked for the work is looked for in what ran beside it. */
export function lineThatAsks({ analysis, ref, range }: Work, askedBy: RegExp): CodeLocation | undefined {
  const { frames } = ref.thread.slices;
  const { start, end } = range();
  const beside = timeByFunction(analysis, ref.thread, { start, end: micros(end + BLAME.promptly) })
    .filter(({ key }) => analysis.code.ownerOf(frames[key]) === 'own')
    .slice(0, BLAME.mostFunctions);
  for (const { key } of beside) {
    const line = placeMatching(analysis, analysis.code.locate(frames[key]), [askedBy], true);
    if (line) return line;
  }
  return undefined;
}

/** One call into a library is made again and again, or a few calls are given too much. */
export const library = mechanism((work) => {
  const use = mainLibrary(work);
  if (!use) return undefined;
  const phase = work.phase(BLAME.pathShare);
  const ownPhase = phase?.means ? undefined : phase;
  const [rendered] = work.components();
  // A library's own component renders right after the user's component that returns it.
  const component = rendered?.count >= MECHANISM.manyCalls && !ownPhase ? rendered : undefined;
  const asked = !use.caller && ownPhase?.askedBy ? lineThatAsks(work, ownPhase.askedBy) : undefined;
  const isCalled = use.caller !== undefined || (use.isInUpdate && !ownPhase);
  const used = use.caller || ownPhase || !use.package ? undefined : useLine(work.analysis, use.package);
  return {
    kind: isCalled && use.entry.count >= MECHANISM.manyCalls ? 'repeatedCall' : 'library',
    removable: isCalled || ownPhase || used ? REMOVABLE.most : REMOVABLE.half,
    line: libraryLine(work, use) ?? asked ?? used,
    location: use.caller?.code ?? component?.code,
    library: use,
    phase: ownPhase,
    component,
  };
});
