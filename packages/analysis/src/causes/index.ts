export { explainTask, findingsOf } from './findings.js';
export type {
  Call,
  Caller,
  Cause,
  Effect,
  Finding,
  Hotspot,
  Link,
  Mover,
  Part,
  Phase,
  Scheduling,
} from './model.js';
export { lastAuthorIn } from './paths/links.js';
export { explainInteraction } from './symptoms/interactions.js';
export { explainRequest } from './symptoms/requests.js';
export { explainShift } from './symptoms/shifts.js';
