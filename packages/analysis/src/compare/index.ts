export { compareRuns } from './compare.js';
export type * from './model.js';
export { summarizeRun } from './summary.js';
