import { micros } from '@tracebrief/trace';
import { phaseOf } from '../../attribution/phases.js';
import { frameRoles } from '../../attribution/roles.js';
import type { Work } from '../../attribution/work.js';
import { BLAME, REMOVABLE } from '../../policy.js';
import { bottomUp } from '../../trees/bottom-up.js';
import { mechanism } from './mechanism.js';

/** Hydration fails in an instant, often in a short task before the render that redoes it. */
function phasesAround(work: Work) {
  const { analysis } = work;
  const { thread, slice } = work.ref;
  const roleOf = frameRoles(analysis, thread);
  const end = micros(thread.slices.start[slice] + thread.slices.duration[slice]);
  return bottomUp(thread, { start: micros(thread.slices.start[slice] - BLAME.recently), end })
    .filter(({ longest }) => roleOf(thread.slices.frame[longest.slice]) === 'framework')
    .flatMap(({ frame }) => phaseOf(analysis, frame) ?? []);
}

/** A framework takes over the server's HTML or, where its own render differs, throws that away and builds it again. */
export const hydration = mechanism((work) => {
  const { start } = work.range();
  const isLoaded = work.analysis.trace.page.navigations.some(
    (each) => each.kind === 'hard' && each.start <= start,
  );
  if (work.subject.type !== 'update' || !isLoaded || !work.stack()?.phases?.some(({ means }) => means))
    return undefined;
  const failure = phasesAround(work).find(({ means }) => means === 'failedHydration');
  const own = failure ? undefined : work.phase(BLAME.hydrationShare);
  const phase = failure ?? (own?.means === 'hydration' ? own : undefined);
  if (!phase) return undefined;
  return {
    kind: 'hydration',
    removable: failure ? REMOVABLE.most : REMOVABLE.half,
    // Which component differed is not in the trace, and the costliest one is seldom it.
    location: failure ? undefined : work.components().at(0)?.code,
    hasFailed: failure !== undefined,
    phase,
  };
});
