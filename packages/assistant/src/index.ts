export type { Facts, NavigationFacts } from './facts.js';
export {
  type Diagnosis,
  diagnose,
  diagnosisMarkdown,
  type FindingReport,
  NO_MODEL,
  type RatedVital,
  verdictOf,
} from './findings/index.js';
export { DEFAULT_MAX_TOKENS, openSession } from './session.js';
export { LookupError } from './text/index.js';
export type { Focus, Session, SessionOptions } from './types.js';
