export { comparisonJson, comparisonMarkdown, comparisonText } from './formats.js';
export { summarizeSession } from './summary.js';
export { comparisonReport, type Report, type ReportRow } from './wording.js';
