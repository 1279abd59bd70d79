export { functionCode } from './function-code.js';
export { resourceContent } from './resource-content.js';
