export { explainTask, findingsOf } from './findings.js';
export type {
  Cause,
  Effect,
  Finding,
  Link,
  Mover,
  Phase,
} from './model.js';
export { lastAuthorIn } from './paths/links.js';
export { explainInteraction } from './symptoms/interactions.js';
export { explainRequest } from './symptoms/requests.js';
export { explainShift } from './symptoms/shifts.js';
