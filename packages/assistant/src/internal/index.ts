// Plumbing that tracebrief's packages share. It is not for users, and may change in any release.
export { type CauseLines, causeKey, causeLines, causesText } from '../causes.js';
export { type FunctionSource, functionSource, type Listing, quoteCode } from '../code/index.js';
export { NO_MODEL, projectionText, verdictOf, worstNavigations } from '../findings/index.js';
export { insightHeadline, insightText } from '../insights/index.js';
export { DEFAULT_MAX_TOKENS } from '../session.js';
export { bytes, eventDetail, ms, plural, score, shortText, shortUrl, withoutKeys } from '../text/index.js';
export { foldedTaskTree } from '../trees/index.js';
export { CALLER_SHARE, COSTLY_SHARE } from '../trees/source.js';
