import { LONG_TASK, micros } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import type { Saving, Suspect } from '../findings/model.js';
import { busyTime } from '../trees/tasks.js';
import { tasksWhere, type WorkSuspect } from './work-suspect.js';

const blockingOf = (duration: number) => Math.max(0, duration - LONG_TASK);

/** The tasks that these symptoms count wait for nothing, so their replay is a subtraction in each. */
function savingOf({ trace }: Analysis, { cause, effect }: WorkSuspect): Saving | undefined {
  const { thread } = cause.ref;
  const { duration } = thread.slices;
  if (cause.removable === 0) return undefined;
  if (effect.type !== 'longTasks')
    return {
      metric: 'CPU',
      time: micros(cause.time * cause.removable),
      total: busyTime(thread, trace.bounds),
    };
  const total = tasksWhere(thread, (time) => time > LONG_TASK).reduce(
    (sum, task) => sum + blockingOf(duration[task]),
    0,
  );
  const gained = cause.tasks.reduce(
    (sum, { task, time }) =>
      sum + blockingOf(duration[task]) - blockingOf(duration[task] - time * cause.removable),
    0,
  );
  return { metric: 'TBT', time: micros(gained), total: micros(total) };
}

/** A symptom of a busy thread, which has no path: its chain is the calls that lead to the work. */
export const ofWork =
  (find: (analysis: Analysis) => WorkSuspect[]) =>
  (analysis: Analysis): Suspect[] =>
    find(analysis).map((suspect) => ({
      ...suspect,
      basis: suspect.cause.basis,
      saving: savingOf(analysis, suspect),
      chain: [{ type: 'work', cause: suspect.cause }],
    }));
