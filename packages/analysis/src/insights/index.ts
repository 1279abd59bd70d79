export { type ShiftCulprit, shiftCulprits } from './evidence/shift-culprits.js';
export { type EntityCost, thirdPartySummary } from './evidence/third-party-summary.js';
export {
  INSIGHT_NAMES,
  type Insight,
  type InsightData,
  type InsightName,
  insightOf,
  insightsOf,
} from './insights.js';
export type { Gap, InsightState, Savings } from './model.js';
