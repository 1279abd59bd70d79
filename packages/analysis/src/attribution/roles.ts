import type { CallSite, Frame, FrameId, Thread } from '@tracebrief/trace';
import { PROFILER_START } from '@tracebrief/trace/internal';
import type { Analysis } from '../analysis.js';
import { cached } from '../cached.js';
import type { Owner } from '../code/ownership.js';
import { functionSite } from '../code/resolve.js';
import { categoryOf } from '../trees/categories.js';

/** Whose code a frame ran or, for the browser's own work, what kind it is. `browser` only holds other work. */
export type Role = Owner['role'] | 'style' | 'layout' | 'paint' | 'gc' | 'parsing' | 'profiler' | 'browser';

const RUNS_SCRIPT = new Set(['FunctionCall', 'EvaluateScript']);
const ACTIVITIES = {
  gc: 'gc',
  style: 'style',
  layout: 'layout',
  paint: 'paint',
  parse: 'parsing',
  other: 'browser',
} as const;

const knownOwners = () => new Map<Frame | CallSite, Owner>();

/** Whose code a frame ran, or a call site is in. */
export const ownerOf = (analysis: Analysis, frame: Frame | CallSite): Owner =>
  cached(analysis.memo(knownOwners), frame, () =>
    'kind' in frame
      ? analysis.code.ownership.ofFunction(frame, functionSite(frame) !== undefined)
      : analysis.code.ownership.ofPosition(frame),
  );

function roleOfFrame(analysis: Analysis, frame: Frame): Role {
  // A compiler's events are its functions.
  if (analysis.trace.kind === 'generic') return 'app';
  if (frame.name === PROFILER_START) return 'profiler';
  const category = categoryOf(frame);
  if (category !== 'script') return ACTIVITIES[category];
  if (frame.kind === 'function') return ownerOf(analysis, frame).role;
  if (!RUNS_SCRIPT.has(frame.name)) return frame.name.startsWith('v8.compile') ? 'parsing' : 'browser';
  if (frame.url) return ownerOf(analysis, frame).role;
  // A script with no URL is evaluated over the DevTools protocol, unless the page's code is around it.
  return frame.name === 'EvaluateScript' ? 'tooling' : 'runtime';
}

const rolesByThread = () => new Map<Thread, (frame: FrameId) => Role>();

/** Returns a function that gives a frame's role. It asks who owns a frame only when that frame is met. */
export const frameRoles = (analysis: Analysis, thread: Thread): ((frame: FrameId) => Role) =>
  cached(analysis.memo(rolesByThread), thread, () => {
    const { frames } = thread.slices;
    const roles = new Array<Role | undefined>(frames.length).fill(undefined);
    return (frame) => {
      roles[frame] ??= roleOfFrame(analysis, frames[frame]);
      return roles[frame];
    };
  });

/** Code that the user or a third party wrote. */
export const isAuthored = (role: Role): boolean => role === 'app' || role === 'thirdParty';

export const isRendering = (role: Role): boolean => role === 'style' || role === 'layout' || role === 'paint';

/** The cost of recording, which no code of the page is charged with. */
export const isCondition = (role: Role): boolean =>
  role === 'profiler' || role === 'extension' || role === 'tooling';
