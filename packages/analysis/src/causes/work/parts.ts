import {
  asNumber,
  type EventId,
  type Frame,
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

const STYLE_EVENTS = new Set(['UpdateLayoutTree', 'RecalculateStyles']);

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
  const [rendering, styles, layouts, collections, regexps] = Array.from({ length: 5 }, () => new Tally());
  const callees = new Map<FrameId, Tally>();
  const isCallee = ({ kind, name }: Frame, role: number) =>
    analysis.trace.kind === 'generic' || (kind === 'function' && (name !== '' || role === LIBRARY));
  let isForced = isOwned;

  for (const call of calls) {
    isForced ||= roleOf(frame[call]) === LIBRARY;
    let callee: Tally | undefined;
    let calleeEnd = 0;
    for (let slice = call; slice < subtreeEnd[call]; slice++) {
      const time = timeInside(slices, slice, window);
      const id = frame[slice];
      const role = roleOf(id);
      if (time <= 0) {
        // Outside the window.
      } else if (role === AUTHORED && (excluded?.has(id) ?? true)) {
        if (callee && slice < calleeEnd) callee.time -= time;
      } else if (role === STYLE_OR_LAYOUT || role === PAINT) {
        rendering.add(slice, time);
        if (frames[id].name === 'Layout') layouts.add(slice, time);
        else if (STYLE_EVENTS.has(frames[id].name)) styles.add(slice, time);
      } else if (role === GC) {
        collections.add(slice, time);
      } else if (role === LIBRARY && frames[id].name.startsWith('RegExp: ')) {
        regexps.add(slice, time);
      } else {
        if (isOwned && slice >= calleeEnd && id !== frame[call] && isCallee(frames[id], role)) {
          callee = cached(callees, id, () => new Tally());
          callee.add(slice, time);
          calleeEnd = subtreeEnd[slice];
        }
        continue;
      }
      slice = (subtreeEnd[slice] - 1) as SliceId;
    }
  }

  const matters = ({ time }: Tally) => time > 0 && time >= total * LEAST_SHARE;
  const passes = (type: 'reflow' | 'style' | 'layout', { time }: Tally, { count, longest }: Tally): Part => ({
    type,
    time: micros(time),
    count,
    elements: count > 0 ? elementsOf(analysis, slices.event[longest]) : 0,
  });
  const parts: Part[] = [];
  if (isForced && matters(rendering))
    parts.push(passes('reflow', rendering, layouts.count > 0 ? layouts : styles));
  if (!isForced && matters(styles)) parts.push(passes('style', styles, styles));
  if (!isForced && matters(layouts)) parts.push(passes('layout', layouts, layouts));
  if (matters(collections))
    parts.push({ type: 'gc', time: micros(collections.time), count: collections.count });
  if (matters(regexps)) parts.push({ type: 'regexp', time: micros(regexps.time), count: regexps.count });
  for (const tally of callees.values()) {
    if (!matters(tally)) continue;
    const call = callAt(analysis, { thread, slice: tally.longest }, tally.time);
    parts.push({ type: 'callee', call, time: call.time });
  }
  return parts.sort((a, b) => b.time - a.time);
}
