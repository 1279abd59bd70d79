import { sliceEvidence } from '../evidence/events.js';
import { type EntityCost, thirdPartySummary } from '../evidence/third-party-summary.js';
import { type InsightRule, informIf } from '../model.js';

export const thirdParties: InsightRule<{ entities: readonly EntityCost[] }> = (analysis, navigation) => {
  // A tab can visit several sites, so the first party is this navigation's own where it has one.
  const own = analysis.entities.of(navigation.url);
  const entities = thirdPartySummary(analysis, navigation).filter(({ entity }) =>
    own ? entity !== own : entity.thirdParty,
  );
  return {
    state: informIf(entities.length > 0),
    data: { entities },
    evidence: entities.flatMap(({ worstTask, requests }) =>
      worstTask ? sliceEvidence(worstTask) : requests[0],
    ),
    window: { start: navigation.start, end: navigation.end },
  };
};
