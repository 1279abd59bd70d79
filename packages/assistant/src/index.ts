export type { Facts, NavigationFacts } from './facts.js';
export {
  type Diagnosis,
  diagnose,
  diagnosisMarkdown,
  type FindingReport,
  findingMarkdown,
  type NavigationReport,
  type PathStep,
  type RatedVital,
} from './findings/index.js';
export { openSession } from './session.js';
export { LookupError } from './text/index.js';
export type { Focus, Session, SessionOptions } from './types.js';
