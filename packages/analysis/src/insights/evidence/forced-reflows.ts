import {
  type CallSite,
  type EventId,
  type Frame,
  type Micros,
  NONE,
  type SliceId,
  type SliceRef,
  type SliceTable,
  type Thread,
  type Trace,
} from '@tracebrief/trace';
import { callSites } from '@tracebrief/trace/internal';

/** Style or layout work that ran early because a script asked for its result. */
export interface ForcedReflow extends SliceRef {
  readonly duration: Micros;
  /** The innermost script function, or the event that ran script where there are no samples. */
  readonly callerSlice: SliceId;
  /** The outermost script slice. */
  readonly entrySlice: SliceId;
  /** The line that asked, where Chrome recorded a stack, and otherwise what `callerSlice` ran. */
  caller(): CallSite | Frame;
}

const REFLOW_EVENTS = new Set(['Layout', 'UpdateLayoutTree', 'RecalculateStyles']);
const SCRIPT_EVENT =
  /^(?:RunMicrotasks|FunctionCall|EvaluateScript|EventDispatch|V8Console::runTask|[vV]8.*)$/;

/** The forced reflows inside a slice, such as a task, in time order. */
export function forcedReflowsIn(trace: Trace, { thread, slice: root }: SliceRef): ForcedReflow[] {
  const { slices } = thread;
  const reflows: ForcedReflow[] = [];
  let entry: SliceId | undefined;
  for (let above = slices.parent[root]; above !== NONE; above = slices.parent[above]) {
    if (runsScript(slices.frames[slices.frame[above]])) entry = above;
  }
  for (let slice = root; slice < slices.subtreeEnd[root]; slice++) {
    if (entry !== undefined && slice >= slices.subtreeEnd[entry]) entry = undefined;
    const frame = slices.frames[slices.frame[slice]];
    if (entry === undefined) {
      if (runsScript(frame)) entry = slice;
    } else if (slices.event[slice] !== NONE && REFLOW_EVENTS.has(frame.name)) {
      reflows.push(describe(trace, thread, slice, entry));
      // A layout can recalculate style as it goes, and that time is already counted.
      slice = (slices.subtreeEnd[slice] - 1) as SliceId;
    }
  }
  return reflows;
}

const runsScript = (frame: Frame) => frame.kind === 'function' || SCRIPT_EVENT.test(frame.name);

function describe({ events }: Trace, thread: Thread, slice: SliceId, entrySlice: SliceId): ForcedReflow {
  const { slices } = thread;
  const callerSlice = nearestScript(slices, slice, entrySlice);
  return {
    thread,
    slice,
    duration: slices.duration[slice],
    callerSlice,
    entrySlice,
    caller() {
      type Args = { beginData: { stackTrace: Parameters<typeof callSites>[0] } };
      const stack = callSites(events.args<Args>(slices.event[slice] as EventId).beginData?.stackTrace);
      return stack.find((call) => call.url) ?? slices.frames[slices.frame[callerSlice]];
    },
  };
}

/** Passes over built-in functions such as `getBoundingClientRect`, which have no URL. */
function nearestScript({ parent, frames, frame }: SliceTable, slice: SliceId, entry: SliceId): SliceId {
  let above = parent[slice] as SliceId;
  while (above !== entry && !frames[frame[above]].url) above = parent[above] as SliceId;
  return above;
}
