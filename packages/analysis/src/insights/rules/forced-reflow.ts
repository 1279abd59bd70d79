import {
  type CallSite,
  type EventId,
  type Frame,
  frameOf,
  type Micros,
  micros,
  type Navigation,
  rootsIn,
  type SliceId,
  type SliceRef,
  type Trace,
} from '@tracebrief/trace';
import { cached } from '../../cached.js';
import { mainThreadEvents, sliceEvidence } from '../evidence/events.js';
import { type ForcedReflow, forcedReflowsIn } from '../evidence/forced-reflows.js';
import { type InsightRule, unchecked } from '../model.js';

/** Summed within one task. */
const THRESHOLD = 30_000;

export interface ReflowCaller {
  readonly caller: CallSite | Frame;
  /** The longest of its reflows. */
  readonly worst: ForcedReflow;
  readonly count: number;
  readonly time: Micros;
}

export interface ForcedReflowData {
  readonly time: Micros;
  /** Both costliest first. */
  readonly callers: readonly ReflowCaller[];
  readonly tasks: readonly (SliceRef & { readonly time: Micros; readonly entry: SliceRef })[];
}

const totalOf = (reflows: readonly ForcedReflow[]) =>
  micros(reflows.reduce((total, { duration }) => total + duration, 0));
const longestOf = (reflows: readonly ForcedReflow[]) =>
  reflows.reduce((a, b) => (b.duration > a.duration ? b : a));

export const forcedReflow: InsightRule<ForcedReflowData> = ({ trace }, navigation) => {
  const thread = navigation.mainThread;
  if (!thread) return unchecked('layoutEvents');
  const { slices } = thread;
  const tasks = rootsIn(slices, navigation)
    .filter((task) => slices.duration[task] >= THRESHOLD)
    .map((slice) => ({ slice, reflows: forcedReflowsIn(trace, { thread, slice }) }))
    .filter(({ reflows }) => totalOf(reflows) >= THRESHOLD)
    .map(({ slice, reflows }) => ({
      slice,
      reflows: reflows.filter((reflow) => belongsTo(trace, navigation, reflow)),
    }))
    .filter(({ reflows }) => reflows.length > 0);
  if (tasks.length === 0) {
    return mainThreadEvents(trace, navigation, 'Layout', 'UpdateLayoutTree').length > 0
      ? { state: 'pass' }
      : unchecked('layoutEvents');
  }

  const reflows = tasks.flatMap((task) => task.reflows);
  const byTime = (a: { time: number }, b: { time: number }) => b.time - a.time;
  const data = {
    time: totalOf(reflows),
    callers: groupByCaller(reflows)
      .map((group) => ({
        caller: longestOf(group).caller(),
        worst: longestOf(group),
        count: group.length,
        time: totalOf(group),
      }))
      .sort(byTime),
    tasks: tasks
      .map((task) => ({
        thread,
        slice: task.slice,
        time: totalOf(task.reflows),
        entry: entryPoint(longestOf(task.reflows)),
      }))
      .sort(byTime),
  };
  return { state: 'fail', data, evidence: data.tasks.map(sliceEvidence) };
};

/** The outermost slice above a reflow that names a script: the handler rather than the event's dispatch. */
function entryPoint({ thread, callerSlice, entrySlice }: ForcedReflow): SliceRef {
  let outermost = callerSlice;
  for (let slice = callerSlice; slice >= entrySlice; slice = thread.slices.parent[slice] as SliceId) {
    if (frameOf({ thread, slice }).url) outermost = slice;
  }
  return { thread, slice: outermost };
}

function belongsTo(
  { events, page }: Trace,
  navigation: Navigation,
  { thread, slice, duration }: ForcedReflow,
): boolean {
  const start = thread.slices.start[slice];
  if (start > navigation.end || start + duration <= navigation.start) return false;
  if (page.frames.size <= 1) return true;
  const { beginData } = events.args<{ beginData: { frame: string } }>(thread.slices.event[slice] as EventId);
  return (beginData?.frame ?? navigation.frameId) === navigation.frameId;
}

/** By sampled function. Without samples only each event's own stack tells callers apart, and that is slower to read. */
function groupByCaller(reflows: readonly ForcedReflow[]): ForcedReflow[][] {
  const groups = new Map<Frame | string, ForcedReflow[]>();
  for (const reflow of reflows) {
    const frame = frameOf({ thread: reflow.thread, slice: reflow.callerSlice });
    const site = frame.kind === 'function' ? undefined : reflow.caller();
    cached(groups, site ? `${site.url} ${site.line} ${site.name || site.column}` : frame, () => []).push(
      reflow,
    );
  }
  return [...groups.values()];
}
