// The calls that take a window, as users get them. Inside the package a range is always closed and checked.
import { rangeOf, type Thread, type TimeRange, type TimeWindow } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import * as attribution from '../attribution/index.js';
import * as trees from '../trees/index.js';

export function checkedRange(window: TimeWindow | undefined, whole?: TimeRange): TimeRange {
  // What is kept for the whole trace is found by this very object.
  if (whole && (window === undefined || window === whole)) return whole;
  const range = rangeOf(window, whole);
  if (window?.start !== undefined && window.end !== undefined && range.start > range.end)
    throw new RangeError(`The window starts at ${range.start}, after its end at ${range.end}.`);
  return range;
}

const ofThread =
  <Result>(query: (thread: Thread, range: TimeRange) => Result) =>
  (thread: Thread, window?: TimeWindow): Result =>
    query(thread, checkedRange(window));

const ofAnalysis =
  <Subject, Result>(query: (analysis: Analysis, subject: Subject, range: TimeRange) => Result) =>
  (analysis: Analysis, subject: Subject, window?: TimeWindow): Result =>
    query(analysis, subject, checkedRange(window, analysis.trace.bounds));

/** Every frame that a thread ran, as it was served, with the most self time first. */
export const bottomUp = ofThread(trees.bottomUp);
/** The time that a thread spent in tasks. */
export const busyTime = ofThread(trees.busyTime);
/** A thread's tasks over 50 ms, in time order. */
export const longTasks = ofThread(trees.longTasks);
/** One tree for all that a thread ran. Undefined if it was idle throughout. */
export const topDown = ofAnalysis(trees.topDown);
/** The functions, events, requests, user timings and animations whose names the matcher accepts. */
export const search = ofAnalysis(trees.search);
/** A thread's time by the function that answers for it: the user's, with the packages and the layout under it. */
export const timeByFunction = ofAnalysis(attribution.timeByFunction);
/** A thread's time in each package's own code. The key is empty for the user's code. */
export const timeByPackage = ofAnalysis(attribution.timeByPackage);
/** A thread's time in the scripts that each entity serves. */
export const timeByEntity = ofAnalysis(attribution.timeByEntity);
