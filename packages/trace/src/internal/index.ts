// Plumbing that tracebrief's packages share. It is not for users, and may change in any release.
export { lazy } from '../lazy.js';
export { originOf, withoutFragment } from '../page/core.js';
export { asList, asNumber, asText } from '../page/fields.js';
export { callSites } from '../page/initiators.js';
export { withMetadataField } from '../rewrite.js';
export { GARBAGE_COLLECTOR, IDLE, PROGRAM } from '../samples/stacks.js';
export { firstIndex } from '../search.js';
export { PROFILER_START } from '../slices/event-roles.js';
