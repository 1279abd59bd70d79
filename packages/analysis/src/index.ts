export { type Analysis, type AnalyzeOptions, analyze } from './analysis.js';
export { cached } from './cached.js';
export * from './causes/index.js';
export { type Blamed, blameTime } from './code/blame.js';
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
  Owner,
} from './code/model.js';
export { baseName } from './code/paths.js';
export type { Entities, Entity } from './entities/entities.js';
export { type FieldData, fieldData } from './field-data.js';
export * from './insights/index.js';
export * from './trees/index.js';
export { VITAL_LIMITS } from './vital-limits.js';
