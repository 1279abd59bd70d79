export { describeTask } from './describe.js';
export { hasLabel, withLabels } from './modifications.js';
export { costliestTasks, type LabelTarget, labelTarget } from './targets.js';
