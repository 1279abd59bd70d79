export { findByKey, type Keyed, sliceKey } from './keys.js';
export * from './model.js';
export { asList, asNumber, asText } from './page/fields.js';
export { callSites } from './page/initiators.js';
export type * from './page/model.js';
export * from './slices/queries.js';
export * from './units.js';
