import { lazy } from '@tracebrief/trace/internal';
import type { Entity } from '../../entities/entities.js';
import { sliceEvidence } from '../evidence/events.js';
import { type EntityCost, requestsIn, thirdPartySummary } from '../evidence/third-party-summary.js';
import { type InsightRule, informIf } from '../model.js';

export const thirdParties: InsightRule<{ entities: readonly EntityCost[] }> = (analysis, navigation) => {
  // A tab can visit several sites, so the first party is this navigation's own where it has one.
  const own = analysis.entities.of(navigation.url);
  const isOther = (entity: Entity | undefined) =>
    entity !== undefined && (own ? entity !== own : entity.thirdParty);
  const hasOther = (served: readonly { url: string }[] = []) =>
    served.some(({ url }) => isOther(analysis.entities.of(url)));
  // Their times take a pass over every slice, and the state seldom needs them.
  const entities = lazy(() =>
    thirdPartySummary(analysis, navigation).filter(({ entity }) => isOther(entity)),
  );
  return {
    state: informIf(
      hasOther(requestsIn(analysis, navigation)) ||
        (hasOther(navigation.mainThread?.slices.frames) && entities().length > 0),
    ),
    data: {
      get entities() {
        return entities();
      },
    },
    get evidence() {
      return entities().flatMap(({ worstTask, requests }) =>
        worstTask ? sliceEvidence(worstTask) : requests[0],
      );
    },
    window: { start: navigation.start, end: navigation.end },
  };
};
