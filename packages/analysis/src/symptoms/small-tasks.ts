import { LONG_TASK, lengthOf, type SliceId, type Thread } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { cpuShareOf } from '../conditions/busy-machine.js';
import { SYMPTOM } from '../policy.js';
import {
  causesInTasks,
  pageThreads,
  suspectOf,
  tasksWhere,
  timeOfTasks,
  type WorkSuspect,
} from './work-suspect.js';

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** A long recording has far too many tasks to attribute for nothing, so an even sample of them is asked first. */
function mayKeepBusy(
  analysis: Analysis,
  thread: Thread,
  tasks: readonly SliceId[],
  leastTime: number,
): boolean {
  const step = Math.floor(tasks.length / SYMPTOM.sampledTasks);
  if (step < 2) return true;
  // An uneven stride cannot keep missing work that comes at every nth task.
  const sample = tasks.filter((_, at) => (at * GOLDEN_RATIO) % 1 < 1 / step);
  return causesInTasks(analysis, thread, sample, leastTime / step).some(
    (cause) => cause.kind !== 'browser' && cause.time * step >= lengthOf(cause) * SYMPTOM.smallTasks.share,
  );
}

/** Tasks too short for any long-task monitor, which together keep the thread busy. */
export function smallTasks(analysis: Analysis): WorkSuspect[] {
  const { smallTasks: least, busySmallTasks: bad } = SYMPTOM;
  return pageThreads(analysis).flatMap((thread) => {
    const tasks = tasksWhere(thread, (time) => time <= LONG_TASK);
    const leastTime = Math.max(least.time, timeOfTasks(thread, tasks) * least.share);
    if (!mayKeepBusy(analysis, thread, tasks, leastTime)) return [];
    return causesInTasks(analysis, thread, tasks, leastTime).flatMap((cause) => {
      const { time, kind, tasks: own } = cause;
      const share = time / lengthOf(cause);
      if (own.length < least.count || share < least.share || kind === 'browser') return [];
      const pace = cpuShareOf(analysis);
      const [trigger] = cause.evidence.triggers;
      const isUnasked = trigger?.type === 'scheduled' && trigger.scheduling.how !== 'animationFrame';
      const isProblem = share * pace >= (isUnasked ? bad.timerShare : bad.share) && time * pace >= bad.time;
      const cost = Math.min(time, share * SYMPTOM.longestFelt) * SYMPTOM.weights.smallTasks;
      return suspectOf(cause, { type: 'smallTasks', tasks: own.length, share, cost, isProblem });
    });
  });
}
