export { changeOf } from './amounts.js';
export { checkBudgets } from './budgets.js';
export { type CompareOptions, compareRuns } from './compare.js';
export type * from './model.js';
export type { Describe } from './parts.js';
export { summarizeRun } from './summary.js';
export { isHeadline } from './thresholds.js';
