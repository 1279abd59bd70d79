export { TraceError } from './errors.js';
export { findByKey, type Keyed, sliceKey } from './keys.js';
export * from './model.js';
export type * from './page/model.js';
export type { ReadOptions, TraceInput } from './read/input.js';
export { readTrace } from './read-trace.js';
export * from './slices/queries.js';
export type { Trace } from './trace.js';
export * from './units.js';
