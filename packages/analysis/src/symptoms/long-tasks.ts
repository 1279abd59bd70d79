import { LONG_TASK, micros } from '@tracebrief/trace';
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

export function longTasks(analysis: Analysis): WorkSuspect[] {
  return pageThreads(analysis).flatMap((thread) => {
    const { duration } = thread.slices;
    const tasks = tasksWhere(thread, (time) => time > LONG_TASK);
    const busy = timeOfTasks(thread, tasks);
    if (busy - tasks.length * LONG_TASK < LONG_TASK / 2) return [];
    const causes = causesInTasks(analysis, thread, tasks, Math.max(LONG_TASK, busy * SYMPTOM.longTasksShare));

    const judged = causes.map((cause) => {
      // A starved machine stretches every task, but not a wait.
      const pace = cause.kind === 'waiting' ? 1 : cpuShareOf(analysis);
      const blockingAt = (scale: number) =>
        cause.tasks.reduce(
          (sum, { task, time }) =>
            sum + (Math.max(0, duration[task] * scale - LONG_TASK) * time) / duration[task],
          0,
        );
      return { cause, cost: blockingAt(1), ownCost: cause.removable === 0 ? 0 : blockingAt(pace) };
    });
    const most = Math.max(...judged.map(({ ownCost }) => ownCost));

    return judged.flatMap(({ cause, cost, ownCost }) => {
      const own = cause.tasks.filter(({ task, time }) => time >= duration[task] * SYMPTOM.ownTasksShare);
      // A little of the browser's own work says more about the recording machine than about the page.
      if (own.length === 0 || (cause.kind === 'browser' && cost < SYMPTOM.goodBlocking)) return [];
      const isProblem = ownCost > SYMPTOM.goodBlocking && ownCost >= most * SYMPTOM.blockingShare;
      const blocking = micros(own.reduce((sum, { task }) => sum + duration[task] - LONG_TASK, 0));
      return suspectOf(cause, { type: 'longTasks', tasks: own.length, blocking, cost, isProblem });
    });
  });
}
