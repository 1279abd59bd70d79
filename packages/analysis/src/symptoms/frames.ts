import { lengthOf, micros, rootOf, type SliceId, sliceAt } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { SYMPTOM } from '../policy.js';
import {
  busiestStretch,
  causesInTasks,
  pageThreads,
  suspectOf,
  timeOfTasks,
  type WorkSuspect,
} from './work-suspect.js';

const FRAME = 16_667;

/** Frames that the compositor dropped while a task of about a frame's length or more ran on the main thread. */
export function droppedFrames(analysis: Analysis): WorkSuspect[] {
  const { events } = analysis.trace;
  const dropped = events.named('DroppedFrame');
  return pageThreads(analysis).flatMap((thread) => {
    const { slices } = thread;
    const framesByTask = new Map<SliceId, number>();
    for (const event of dropped) {
      if (events.thread(event).pid !== thread.pid) continue;
      const slice = sliceAt(slices, micros(events.start[event] + FRAME / 2));
      const task = slice === undefined ? undefined : rootOf(slices, slice);
      if (task !== undefined && slices.duration[task] > FRAME * SYMPTOM.frameShare)
        framesByTask.set(task, (framesByTask.get(task) ?? 0) + 1);
    }
    const tasks = busiestStretch(
      thread,
      [...framesByTask.keys()].sort((a, b) => a - b),
    );
    if (tasks.length < SYMPTOM.jankTasks) return [];
    const leastTime = timeOfTasks(thread, tasks) * SYMPTOM.jankShare;
    return causesInTasks(analysis, thread, tasks, leastTime).flatMap((cause) => {
      if (cause.tasks.length < SYMPTOM.jankTasks || cause.kind === 'browser') return [];
      const frames = cause.tasks.reduce((count, { task }) => count + (framesByTask.get(task) ?? 0), 0);
      const share = (frames * FRAME) / lengthOf(cause);
      const isProblem = frames >= SYMPTOM.jank.frames && share >= SYMPTOM.jank.share;
      const cost = Math.min(cause.time, share * SYMPTOM.longestFelt) * SYMPTOM.weights.droppedFrames;
      return suspectOf(cause, { type: 'droppedFrames', frames, cost, isProblem });
    });
  });
}
