import { type FrameId, NONE, PROFILER_START, type Thread } from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import { cached } from '../../cached.js';
import { categoryOf } from '../../trees/categories.js';

/** Code that the user or a third party wrote, which can take the blame for what runs inside it. */
export const AUTHORED = 0;
/** A library's or the engine's code. */
export const LIBRARY = 1;
export const STYLE_OR_LAYOUT = 2;
export const PAINT = 3;
export const GC = 4;
export const PARSING = 5;
/** Tasks, event dispatch and whatever else only holds other work. */
export const BROWSER = 6;
/** The cost of recording, which nobody is blamed for. */
export const PROFILER = 7;

const RUNS_SCRIPT = new Set(['FunctionCall', 'EvaluateScript']);
const ROLES = {
  gc: GC,
  style: STYLE_OR_LAYOUT,
  layout: STYLE_OR_LAYOUT,
  paint: PAINT,
  parse: PARSING,
  other: BROWSER,
};

const UI_FRAMEWORK =
  /(^|[/@])(react(-dom|-reconciler)?|scheduler|preact|vue|svelte|solid-js|lit(-html)?|angular|inferno)[/.@-]/;

const rolesByThread = () => new Map<Thread, Int8Array>();

/** Returns a function that gives a frame's role. It asks who owns a frame only when that frame is met. */
export function frameRoles(analysis: Analysis, thread: Thread): (frame: FrameId) => number {
  const { frames } = thread.slices;
  const roles = cached(analysis.memo(rolesByThread), thread, () => new Int8Array(frames.length).fill(NONE));
  const roleOf = (id: FrameId) => {
    const frame = frames[id];
    // A compiler's events are its functions.
    if (analysis.trace.kind === 'generic') return AUTHORED;
    if (frame.name === PROFILER_START) return PROFILER;
    const category = categoryOf(frame);
    if (category !== 'script') return ROLES[category];
    if (frame.kind === 'event' && !RUNS_SCRIPT.has(frame.name))
      return frame.name.startsWith('v8.compile') ? PARSING : BROWSER;
    const owner = analysis.code.ownerOf(frame);
    return owner === 'own' || owner === 'thirdParty' ? AUTHORED : LIBRARY;
  };
  return (frame) => {
    if (roles[frame] === NONE) roles[frame] = roleOf(frame);
    return roles[frame];
  };
}

export const isFramework = (analysis: Analysis, thread: Thread, frame: FrameId): boolean =>
  frameRoles(analysis, thread)(frame) === LIBRARY &&
  UI_FRAMEWORK.test(analysis.code.fileOf(thread.slices.frames[frame]));
