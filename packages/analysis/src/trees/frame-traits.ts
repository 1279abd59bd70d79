import type { Thread } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { cached } from '../cached.js';

/** What a tree needs to know of a frame, as bits. */
export enum Trait {
  Function = 1,
  /** A library's function. With no own code to bring out, none counts as such. */
  Library = 2,
  /** The event around a call from the browser. */
  Call = 4,
}

const traitsByThread = (_: Analysis) => new Map<Thread, Uint8Array>();

/** The traits of each of a thread's frames. */
export function frameTraits(analysis: Analysis, thread: Thread): Uint8Array {
  return cached(analysis.memo(traitsByThread), thread, () => {
    const { frames } = thread.slices;
    const owners = frames.map((frame) =>
      frame.kind === 'function' ? analysis.code.ownerOf(frame) : undefined,
    );
    const library = owners.includes('own') ? Trait.Library : 0;
    return Uint8Array.from(frames, ({ kind, name }, id) => {
      if (kind === 'event') return name === 'FunctionCall' ? Trait.Call : 0;
      return Trait.Function | (owners[id] === 'library' ? library : 0);
    });
  });
}
