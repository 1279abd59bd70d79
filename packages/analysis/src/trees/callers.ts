import {
  type Frame,
  type FrameId,
  type Micros,
  micros,
  NONE,
  type SliceId,
  type SliceRef,
  type Thread,
} from '@tracebrief/trace';

/** The calls that one function or kind of event made to another. */
export interface CallerCost {
  readonly frame: Frame;
  /** The callee's time under it. */
  readonly time: Micros;
  readonly calls: number;
  /** The caller's slice that made the longest of them. */
  readonly longest: SliceRef;
}

/** What called a frame directly, over the whole recording and costliest first. Its recursive calls are left out. */
export function callersOf(thread: Thread, callee: FrameId): CallerCost[] {
  const { count, frame, frames, parent, duration, subtreeEnd } = thread.slices;
  const tallies = new Map<FrameId, { time: number; calls: number; call: SliceId }>();
  for (
    let slice = 0 as SliceId;
    slice < count;
    slice = frame[slice] === callee ? subtreeEnd[slice] : ((slice + 1) as SliceId)
  ) {
    const caller = parent[slice];
    if (frame[slice] !== callee || caller === NONE) continue;
    const tally = tallies.get(frame[caller]) ?? { time: 0, calls: 0, call: slice };
    tallies.set(frame[caller], tally);
    tally.time += duration[slice];
    tally.calls++;
    if (duration[slice] > duration[tally.call]) tally.call = slice;
  }
  return Array.from(tallies, ([id, { time, calls, call }]) => ({
    frame: frames[id],
    time: micros(time),
    calls,
    longest: { thread, slice: parent[call] as SliceId },
  })).sort((a, b) => b.time - a.time);
}
