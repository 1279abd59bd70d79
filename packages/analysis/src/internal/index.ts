// Plumbing that tracebrief's packages share. It is not for users, and may change in any release.
export { cached } from '../cached.js';
export { isSourceMap } from '../code/map-text.js';
export { isInMinifiedLine, isMinifiedPlace } from '../code/minified.js';
export { baseName } from '../code/paths.js';
export { conditionsOf, isDevelopmentBuild } from '../conditions/index.js';
export { blamedBy, subjectOf } from '../findings/findings.js';
export { isWork, phasesOf, replayedLcp } from '../findings/index.js';
export { causeOfStep } from '../findings/step-cause.js';
export { workCausesIn } from '../fixes/work/index.js';
export { shiftCulprits, thirdPartySummary } from '../insights/index.js';
export {
  bottomUpByName,
  isRowKey,
  type NameCost,
  type OpenedRow,
  openRow,
  restKey,
  rowKey,
  timingGroups,
  touches,
} from '../trees/index.js';
