import { frameAt } from '../../attribution/ledger.js';
import { layoutFollowing } from '../../attribution/rendering.js';
import { MECHANISM, REMOVABLE } from '../../policy.js';
import { mechanism } from './mechanism.js';

const REMOVES = /^remove(?:Child)?$/;

/** A framework builds a large part of the page at once, and the browser then styles and lays out all of it. */
export const manyElements = mechanism((work) => {
  if (work.subject.type !== 'update') return undefined;
  if (work.time - work.rendering().time < work.time * MECHANISM.buildingShare) return undefined;
  const { elements, isGrowth } = layoutFollowing(work.attribution, work.range());
  if (elements < MECHANISM.manyElements || isGrowth === false) return undefined;
  return {
    kind: 'framework',
    removable: REMOVABLE.most,
    location: work.components().at(0)?.code,
    elements,
    isGrowth,
    /** It removed elements too, as when a list is thrown away and built anew. */
    isReplacing:
      !isGrowth && work.costs().some(({ row }) => REMOVES.test(frameAt(work.attribution, row).name)),
  };
});
