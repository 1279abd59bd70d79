import type { FrameId, Thread } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { cached } from '../cached.js';

type FrameTest = (frame: FrameId) => boolean;

const testsByThread = (_: Analysis) => new Map<Thread, FrameTest>();

/** Which of a thread's frames are a library's functions. With no own code to bring out, none count as such. */
export function libraryTest(analysis: Analysis, thread: Thread): FrameTest {
  return cached(analysis.memo(testsByThread), thread, () => {
    const owners = thread.slices.frames.map((frame) =>
      frame.kind === 'function' ? analysis.code.ownerOf(frame) : undefined,
    );
    const hasOwnCode = owners.includes('own');
    const isLibrary = Uint8Array.from(owners, (owner) => Number(hasOwnCode && owner === 'library'));
    return (frame) => isLibrary[frame] === 1;
  });
}
