import { layoutFollowing } from '../../attribution/rendering.js';
import type { Work } from '../../attribution/work.js';
import { BLAME, REMOVABLE } from '../../policy.js';
import { lineThatAsks } from './library.js';
import { mechanism } from './mechanism.js';

/** Whether this is the page's first render: it was loaded in the recording, and nothing was rendered or asked for since. */
function isFirstRender(work: Work): boolean {
  const { navigations, interactions } = work.analysis.trace.page;
  const { start } = work.range();
  const load = navigations.findLast((each) => each.kind === 'hard' && each.start <= start);
  if (!load || interactions.some((each) => each.start > load.start && each.start <= work.range().end))
    return false;
  return work.tasks().length < BLAME.manyRenders || work.range().end - start < work.time * 2;
}

/** A framework runs components whose output hardly changes. */
export const rerender = mechanism((work) => {
  if (work.subject.type !== 'update') return undefined;
  const location = work.components().at(0)?.code;
  if (work.analysis.trace.kind !== 'page' || isFirstRender(work))
    return {
      kind: 'framework',
      removable: REMOVABLE.half,
      location,
      elements: 0,
      isGrowth: undefined,
      isReplacing: false,
    };
  const phase = work.phase(BLAME.pathShare);
  const line = phase?.askedBy && lineThatAsks(work, phase.askedBy);
  return {
    kind: 'rerender',
    removable: REMOVABLE.most,
    line,
    location,
    phase,
    elements: layoutFollowing(work.attribution, work.range()).elements,
  };
});
