export type { Analysis } from './analysis.js';
export { type AnalyzeOptions, analyze } from './analyze.js';
export {
  type Call,
  type Caller,
  type Component,
  callerAt,
  type LibraryCall,
  type LibraryUse,
  ownerOf,
  type Rendering,
  type Scheduling,
  type Total,
  type Trigger,
  timeByEntity,
  timeByFunction,
  timeByPackage,
} from './attribution/index.js';
export { cached } from './cached.js';

export { MINIFIED_COLUMN } from './code/diagnostics.js';
export { isSourceMap } from './code/map-text.js';
export type {
  CodeIndex,
  CodeLocation,
  FileText,
  FunctionCode,
  FunctionProfile,
  HeldText,
  LocalFiles,
} from './code/model.js';
export type { Owner, OwnerPatterns, Side } from './code/ownership.js';
export { baseName } from './code/paths.js';
export { conditionsOf, isDevelopmentBuild } from './conditions/index.js';
export type { Entities, Entity } from './entities/entities.js';
export { type FieldData, fieldData } from './field-data.js';
export * from './findings/index.js';
export { type WorkCause, type WorkKind, workCausesIn } from './fixes/work/index.js';
export type { Animation } from './insights/evidence/animations.js';
export * from './insights/index.js';
export * from './trees/index.js';
export { VITAL_LIMITS } from './vital-limits.js';
