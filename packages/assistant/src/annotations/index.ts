export { describeTask } from './describe.js';
export { hasLabel, type Label, labelsOf, withLabels } from './modifications.js';
export { costliestTasks, type LabelTarget, labelTarget } from './targets.js';
