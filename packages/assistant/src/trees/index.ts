export { annotationTree, detailedCallTree, foldedTaskTree, taskTree } from './replies.js';
export { treeLegends, treeSection } from './section.js';
