export { type CauseLines, causeKey, causeLines, causesText } from './causes.js';
export { type FunctionSource, functionSource, type Listing, quoteCode } from './code/index.js';
export type { Facts, NavigationFacts } from './facts.js';
export {
  type Diagnosis,
  diagnose,
  diagnosisMarkdown,
  type FindingReport,
  findingMarkdown,
  type NavigationReport,
  NO_MODEL,
  type PathStep,
  projectionText,
  type RatedVital,
  verdictOf,
  worstNavigations,
} from './findings/index.js';
export { insightHeadline, insightText } from './insights/index.js';
export { DEFAULT_MAX_TOKENS, openSession } from './session.js';
export {
  bytes,
  eventDetail,
  LookupError,
  ms,
  plural,
  score,
  shortText,
  shortUrl,
  withoutKeys,
} from './text/index.js';
export { foldedTaskTree } from './trees/index.js';
export type { Focus, Session, SessionOptions } from './types.js';
