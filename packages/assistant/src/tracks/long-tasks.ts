import { type SliceRef, sliceKey } from '@tracebrief/trace';
import { ms, msValue, sum } from '../text/index.js';

const durationOf = ({ thread, slice }: SliceRef) => thread.slices.duration[slice];

/** `Long tasks: 3, 620 ms in all; longest 412 ms at 300 [e7kq]`. */
export function longTaskLine(tasks: readonly SliceRef[], maxShown: number): string | undefined {
  if (tasks.length === 0) return undefined;
  const longest = tasks
    .toSorted((a, b) => durationOf(b) - durationOf(a))
    .slice(0, maxShown)
    .map(
      (task) =>
        `${ms(durationOf(task))} at ${msValue(task.thread.slices.start[task.slice])} [${sliceKey(task)}]`,
    );
  if (tasks.length === 1) return `Long task: ${longest[0]}`;
  return `Long tasks: ${tasks.length}, ${ms(sum(tasks, durationOf))} in all; longest ${longest.join(', ')}`;
}
