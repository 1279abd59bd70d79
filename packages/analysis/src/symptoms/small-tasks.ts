import { LONG_TASK, lengthOf } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { cpuShareOf } from '../conditions/busy-machine.js';
import { SYMPTOM } from '../policy.js';
import {
  busiestStretch,
  causesInTasks,
  pageThreads,
  suspectOf,
  tasksWhere,
  timeOfTasks,
  type WorkSuspect,
} from './work-suspect.js';

/** Tasks too short for any long-task monitor, which together keep the thread busy. */
export function smallTasks(analysis: Analysis): WorkSuspect[] {
  const { smallTasks: least, busySmallTasks: bad } = SYMPTOM;
  return pageThreads(analysis).flatMap((thread) => {
    const tasks = busiestStretch(
      thread,
      tasksWhere(thread, (time) => time <= LONG_TASK),
    );
    const leastTime = Math.max(least.time, timeOfTasks(thread, tasks) * least.share);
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
