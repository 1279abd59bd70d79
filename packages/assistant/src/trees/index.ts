export { annotationTree, detailedCallTree, taskTree } from './replies.js';
export { treeLegends, treeSection } from './section.js';
