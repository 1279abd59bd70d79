export type { Analysis } from './analysis.js';
export { type AnalyzeOptions, analyze } from './analyze.js';
export {
  type Call,
  type Caller,
  type Component,
  type LibraryCall,
  type LibraryUse,
  ownerOf,
  type Rendering,
  type Scheduling,
  type Total,
  type Trigger,
} from './attribution/index.js';
export type { LocalFiles } from './code/local-files.js';
export type {
  CodeIndex,
  CodeLocation,
  FileText,
  FunctionCode,
  FunctionProfile,
  HeldText,
} from './code/model.js';
export type { Owner, OwnerPatterns, Side } from './code/ownership.js';
export type { Entities, Entity } from './entities/entities.js';
export { type FieldData, fieldData } from './field-data.js';
export {
  type Basis,
  type Cause,
  type Effect,
  explainInteraction,
  explainRequest,
  explainShift,
  explainTask,
  type FindingBasis,
  type FindingKind,
  type Holder,
  type InputPhase,
  interactionPath,
  type Link,
  type LoadCause,
  locationOf,
  type Movement,
  type Mover,
  paintPath,
  projectedLcp,
  type Saving,
  type ShiftCause,
  type Step,
} from './findings/index.js';
export type { WorkCause, WorkKind } from './fixes/work/index.js';
export type { Animation } from './insights/evidence/animations.js';
export {
  type EntityCost,
  type Gap,
  INSIGHT_NAMES,
  type Insight,
  type InsightData,
  type InsightName,
  type InsightState,
  insightOf,
  insightsOf,
  type Savings,
  type ShiftCulprit,
} from './insights/index.js';
export { type Finding, findingsOf } from './queries/findings.js';
export {
  type FunctionTime,
  type PackageTime,
  type SlowestOptions,
  slowestFunctions,
  slowestPackages,
} from './queries/slowest.js';
export {
  bottomUp,
  busyTime,
  longTasks,
  search,
  timeByEntity,
  timeByFunction,
  timeByPackage,
  topDown,
} from './queries/windows.js';
export {
  type CallerCost,
  type CallNode,
  type Category,
  callersOf,
  callTree,
  categoryOf,
  type FrameCost,
  mainThreads,
  type SearchResult,
  type TimingGroup,
  timeByCategory,
  workThreads,
} from './trees/index.js';
export { VITAL_LIMITS } from './vital-limits.js';
