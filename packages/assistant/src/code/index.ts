export { functionCode } from './function-code.js';
export { type FunctionSource, functionSource, type Listing } from './function-source.js';
export { quoteCode } from './quote.js';
export { resourceContent } from './resource-content.js';
