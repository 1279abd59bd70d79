export { budgetHeadline, budgetJson, budgetsMarkdown, budgetText } from './budgets.js';
export { comparisonMarkdown, comparisonText } from './formats.js';
export { comparisonJson } from './json.js';
export { summarizeSession } from './summary.js';
export { comparisonReport, type Report, type ReportRow } from './wording.js';
