import { type FrameId, type Micros, micros, NONE, type SliceId, type Thread } from '@tracebrief/trace';
import type { CodeIndex } from './model.js';

export interface Blamed {
  readonly frame: FrameId;
  /** The longest slice of the frame. */
  readonly slice: SliceId;
  readonly time: Micros;
}

/** A frame takes the blame from those above it unless they rank higher. */
const RANKS = { own: 2, thirdParty: 2, library: 1, builtin: 0 };

/**
 * Gives the self time of each slice, in one subtree or a whole thread, to the nearest function above it that
 * the user or a third party wrote. Failing that to a library's, and failing that to the slice itself.
 * Costliest first.
 */
export function blameTime(code: CodeIndex, { slices }: Thread, root?: SliceId): Blamed[] {
  const { frames, frame, self, duration, depth } = slices;
  const [from, to] = root === undefined ? [0, slices.count] : [root, slices.subtreeEnd[root]];
  const ranks = new Int8Array(frames.length).fill(NONE);
  const times = new Float64Array(frames.length);
  const longest = new Map<FrameId, SliceId>();
  const blamedAtDepth: FrameId[] = [];

  for (let slice = from as SliceId; slice < to; slice++) {
    const id = frame[slice];
    if (ranks[id] === NONE) ranks[id] = frames[id].kind === 'function' ? RANKS[code.ownerOf(frames[id])] : 0;
    const above = blamedAtDepth[depth[slice] - 1];
    const blamed = above !== undefined && ranks[above] > ranks[id] ? above : id;
    blamedAtDepth[depth[slice]] = blamed;
    times[blamed] += self[slice];
    if (blamed !== id) continue;
    const known = longest.get(id);
    if (known === undefined || duration[slice] > duration[known]) longest.set(id, slice);
  }
  return [...longest]
    .map(([frame, slice]) => ({ frame, slice, time: micros(times[frame]) }))
    .sort((a, b) => b.time - a.time || a.slice - b.slice);
}
