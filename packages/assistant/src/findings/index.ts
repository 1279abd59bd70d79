export { type Diagnosis, diagnose, type FindingReport, type RatedVital } from './diagnosis.js';
export { diagnosisMarkdown, NO_MODEL, verdictOf } from './markdown.js';
export { findingsSection, whySection } from './sections.js';
