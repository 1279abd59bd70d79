import { type FrameId, NONE, type SliceId, type SliceTable, type TimeRange } from '@tracebrief/trace';
import { timeInside } from './clip.js';
import { Trait } from './frame-traits.js';

/** Calls of one frame, in time order. */
export interface Group {
  /** `NONE` for a group that only gathers top-level slices. */
  readonly frame: FrameId | typeof NONE;
  readonly calls: SliceId[];
  total: number;
}

/** Samples show the called function itself for most of this event's time. */
const isWrapper = ({ frame, self, duration }: SliceTable, traits: Uint8Array, slice: SliceId): boolean =>
  self[slice] < Math.min(duration[slice] / 2, Math.max(1000, duration[slice] / 10)) &&
  (traits[frame[(slice + 1) as SliceId]] & Trait.Function) !== 0;

/**
 * Adds what a group's calls called to `callees`, and returns how many calls it looked through instead: those of
 * `head` itself and, if that is a library's, of any library.
 */
export function groupCallees(
  slices: SliceTable,
  traits: Uint8Array,
  window: TimeRange,
  { frame: callsFrame, calls }: Group,
  head: Group['frame'],
  callees: Map<FrameId, Group>,
): number {
  const { frame: frames, subtreeEnd, duration } = slices;
  const headTraits = head === NONE ? Trait.Function : traits[head];
  const innerTrait = headTraits & Trait.Library;
  const wrapperTrait = headTraits & Trait.Function ? 0 : Trait.Call;
  const firstStep = callsFrame === NONE ? 0 : 1;
  let inner = 0;
  for (let index = 0; index < calls.length; index++) {
    // Only the first and the last call can reach outside the window.
    const isAtEdge = index === 0 || index === calls.length - 1;
    const end = subtreeEnd[calls[index]];
    for (let slice = (calls[index] + firstStep) as SliceId; slice < end; ) {
      const frame = frames[slice];
      const time = isAtEdge ? timeInside(slices, slice, window) : duration[slice];
      const isInner = time > 0 && (frame === head || (traits[frame] & innerTrait) !== 0);
      inner += isInner ? 1 : 0;
      // Worked out on every path: V8 discards optimized code when it first meets an operation.
      const firstChild = (slice + 1) as SliceId;
      if (isInner || (time > 0 && traits[frame] & wrapperTrait && isWrapper(slices, traits, slice))) {
        slice = firstChild;
        continue;
      }
      if (time > 0) {
        const group = callees.get(frame);
        if (group) {
          group.calls.push(slice);
          group.total += time;
        } else callees.set(frame, { frame, calls: [slice], total: time });
      }
      slice = subtreeEnd[slice];
    }
  }
  return inner;
}
