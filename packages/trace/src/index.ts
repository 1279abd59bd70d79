export { findByKey, type Keyed, sliceKey } from './keys.js';
export * from './model.js';
export type * from './page/model.js';
export * from './slices/queries.js';
export * from './units.js';
