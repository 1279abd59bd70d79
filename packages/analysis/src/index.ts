export { type Analysis, type AnalyzeOptions, analyze } from './analysis.js';
export type { CodeIndex, CodeLocation, LocalFiles, Owner } from './code/model.js';
export type { Entities, Entity } from './entities/entities.js';
