export { type Diagnosis, diagnose, type FindingReport } from './diagnosis.js';
export { diagnosisMarkdown, findingMarkdown } from './markdown.js';
export { NO_MODEL, projectionText, verdictOf, worstNavigations } from './report.js';
export { findingsSection, hasProblem, pathSection } from './sections.js';
export type { NavigationReport, PathStep, RatedVital } from './vitals.js';
export { whySection } from './why.js';
