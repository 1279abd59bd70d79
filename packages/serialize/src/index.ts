export { escapeLine } from './escape.js';
export { fitLargest, fitList, fitSections, type List, type Section } from './fit.js';
export { type Budget, type CountTokens, estimateTokens, safeTokenCount } from './tokens.js';
