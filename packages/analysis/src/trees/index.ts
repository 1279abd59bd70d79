export { bottomUp, bottomUpByName, type FrameCost, type NameCost } from './bottom-up.js';
export type { CallNode } from './call-node.js';
export { type CallerCost, callersOf } from './callers.js';
export { type Category, categoryOf, timeByCategory } from './categories.js';
export { isRowKey, type OpenedRow, openRow, restKey, rowKey } from './row-keys.js';
export { type SearchResult, search, type TimingGroup, timingGroups, touches, workThreads } from './search.js';
export { busyTime, longTasks, mainThreads } from './tasks.js';
export { callTree, topDown } from './top-down.js';
