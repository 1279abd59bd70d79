import { useMemo, useReducer } from 'react';
import { useWorkspace } from '../state/context.js';
import type { Flame, FrameName } from '../worker/flame.js';

/**
 * A lookup of frames' original names. Going through a source map costs time, so the worker is asked only
 * for the frames that were looked up, together, and the caller renders again when they arrive.
 */
export function useFrameNames(flame: Flame): (frame: number) => FrameName | undefined {
  const { engine } = useWorkspace();
  const [, render] = useReducer((renders: number) => renders + 1, 0);

  return useMemo(() => {
    const names = new Map<number, FrameName | undefined>();
    const wanted: number[] = [];

    async function fetchWanted() {
      const frames = wanted.splice(0);
      for (const [at, name] of (await engine.frameNames(flame.thread, frames)).entries())
        names.set(frames[at], name);
      render();
    }

    return (frame) => {
      if (!names.has(frame)) {
        names.set(frame, undefined);
        if (wanted.push(frame) === 1) queueMicrotask(fetchWanted);
      }
      return names.get(frame);
    };
  }, [engine, flame]);
}
