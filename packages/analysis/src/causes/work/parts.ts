import {
  asNumber,
  type EventId,
  type FrameId,
  frameOf,
  micros,
  NONE,
  type SliceId,
  type SliceRef,
  type Thread,
  type TimeRange,
} from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import { cached } from '../../cached.js';
import { timeInside } from '../../trees/clip.js';
import type { Call, Part } from '../model.js';
import type { Step } from './culprits.js';
import { AUTHORED, frameRoles, GC, LIBRARY, PAINT, STYLE_OR_LAYOUT } from './frame-roles.js';

/** Smaller parts of a hotspot are not worth their tokens. */
const LEAST_SHARE = 0.2;

class Tally {
  time = 0;
  count = 0;
  longest = NONE as number as SliceId;
  private longestTime = -1;

  add(slice: SliceId, time: number): void {
    this.time += time;
    this.count++;
    if (time <= this.longestTime) return;
    this.longest = slice;
    this.longestTime = time;
  }
}

/** Its name is looked up only if it is shown, since that can mean reading a library's source. */
export const callAt = ({ code }: Analysis, ref: SliceRef, time: number): Call => ({
  get code() {
    return code.locate(frameOf(ref));
  },
  ref,
  time: micros(time),
});

/** How many elements one style or layout pass touched. */
function elementsOf({ trace }: Analysis, event: EventId | typeof NONE): number {
  if (event === NONE) return 0;
  const args = trace.events.args<{ elementCount: number; beginData: { dirtyObjects: number } }>(event);
  return asNumber(args.elementCount ?? args.beginData?.dirtyObjects) ?? 0;
}

/**
 * What some calls spent their time on: layout, collections, and the functions that they call directly.
 * `excluded` is given for calls of an authored function, and not for a library's or the browser's work.
 */
export function partsOf(
  analysis: Analysis,
  thread: Thread,
  { slices: calls, time: total }: Pick<Step, 'slices' | 'time'>,
  window: TimeRange,
  excluded?: ReadonlySet<FrameId>,
): Part[] {
  const isOwned = excluded !== undefined;
  const { slices } = thread;
  const { frame, frames, subtreeEnd } = slices;
  const roleOf = frameRoles(analysis, thread);
  const layout = new Tally();
  const collections = new Tally();
  const callees = new Map<FrameId, Tally>();
  let layouts = 0;
  let isForced = isOwned;

  for (const call of calls) {
    isForced ||= roleOf(frame[call]) === LIBRARY;
    let callee: Tally | undefined;
    let calleeEnd = 0;
    for (let slice = call; slice < subtreeEnd[call]; slice++) {
      const time = timeInside(slices, slice, window);
      const role = roleOf(frame[slice]);
      const isLayout = role === STYLE_OR_LAYOUT || role === PAINT;
      const isAnothers = role === AUTHORED && (excluded?.has(frame[slice]) ?? true);
      if (isAnothers && callee && time > 0 && slice < calleeEnd) callee.time -= time;
      if (time <= 0 || isLayout || role === GC || isAnothers) {
        if (time > 0 && role !== AUTHORED) (isLayout ? layout : collections).add(slice, time);
        if (time > 0 && frames[frame[slice]].name === 'Layout') layouts++;
        slice = (subtreeEnd[slice] - 1) as SliceId;
      } else if (isOwned && slice >= calleeEnd && frame[slice] !== frame[call] && isNamedFunction(slice)) {
        callee = cached(callees, frame[slice], () => new Tally());
        callee.add(slice, time);
        calleeEnd = subtreeEnd[slice];
      }
    }
  }

  function isNamedFunction(slice: SliceId) {
    const { kind, name } = frames[frame[slice]];
    return (
      analysis.trace.kind === 'generic' ||
      (kind === 'function' && (name !== '' || roleOf(frame[slice]) === LIBRARY))
    );
  }
  const matters = ({ time }: Tally) => time > 0 && time >= total * LEAST_SHARE;
  const parts: Part[] = [];
  if (matters(layout)) {
    const elements = elementsOf(analysis, slices.event[layout.longest]);
    parts.push({
      type: isForced ? 'reflow' : 'rendering',
      time: micros(layout.time),
      count: layouts || layout.count,
      elements,
    });
  }
  if (matters(collections))
    parts.push({ type: 'gc', time: micros(collections.time), count: collections.count });
  for (const tally of callees.values()) {
    if (!matters(tally)) continue;
    const call = callAt(analysis, { thread, slice: tally.longest }, tally.time);
    parts.push({ type: 'callee', call, time: call.time });
  }
  return parts.sort((a, b) => b.time - a.time);
}
