import {
  LONG_TASK,
  NONE,
  rootOf,
  rootsIn,
  type SliceId,
  sliceOfEvent,
  sliceRange,
  type Thread,
  type TimeRange,
} from '@tracebrief/trace';
import { PROFILER_START } from '@tracebrief/trace/internal';
import type { Analysis } from '../analysis.js';
import { cached } from '../cached.js';
import { cpuShareOf } from '../conditions/busy-machine.js';
import { timeInside } from '../trees/clip.js';

/** A long task with under this much of its run's usual share of a CPU waits by choice, as for a synchronous request. */
const WAITING_SHARE = 1 / 4;
/** Only so many tasks get a share of their own, since each costs a pass of the attribution. */
const MOST_STRETCHES = 100;

/** A thread's tasks without the profiler's start. */
interface TaskTimes {
  readonly hasCpu: boolean;
  elapsed(task: SliceId): number;
  /** The elapsed time where the trace has no CPU time. */
  cpu(task: SliceId): number;
}

function readTaskTimes(analysis: Analysis, thread: Thread): TaskTimes {
  const { trace } = analysis;
  const { events } = trace;
  const { slices } = thread;
  const recorded = (task: SliceId) => {
    const event = slices.event[task];
    return event === NONE ? undefined : events.cpuTime(event);
  };
  const profilerStarts = new Map(
    events.named(PROFILER_START).flatMap((event) => {
      const ref = events.thread(event) === thread ? sliceOfEvent(trace, event) : undefined;
      return ref ? [[rootOf(slices, ref.slice), event] as const] : [];
    }),
  );
  const elapsed = (task: SliceId) => {
    const start = profilerStarts.get(task);
    return Math.max(0, slices.duration[task] - (start === undefined ? 0 : events.duration[start]));
  };
  const usualShare = cpuShareOf(analysis);
  return {
    hasCpu: rootsIn(slices).some((task) => recorded(task) !== undefined),
    elapsed,
    cpu(task) {
      const [whole, time, start] = [recorded(task), elapsed(task), profilerStarts.get(task)];
      if (whole === undefined) return time;
      const ofProfiler = start === undefined ? 0 : (events.cpuTime(start) ?? events.duration[start]);
      const cpu = Math.min(time, Math.max(0, whole - ofProfiler));
      const isWaiting = time > 2 * LONG_TASK && cpu < time * usualShare * WAITING_SHARE;
      return isWaiting ? time * usualShare : cpu;
    },
  };
}

const byThread = () => new Map<Thread, TaskTimes>();

export const taskTimes = (analysis: Analysis, thread: Thread): TaskTimes =>
  cached(analysis.memo(byThread), thread, () => readTaskTimes(analysis, thread));

/** `time` without what a thread's tasks spent waiting for a CPU in some spans. Undefined with no CPU time. */
export function withoutCpuWaits(
  analysis: Analysis,
  thread: Thread | undefined,
  spans: readonly TimeRange[],
  time: number,
): number | undefined {
  if (!thread || !taskTimes(analysis, thread).hasCpu) return undefined;
  const { elapsed, cpu } = taskTimes(analysis, thread);
  let left = time;
  for (const span of spans)
    for (const task of rootsIn(thread.slices, span))
      if (elapsed(task) > 0) left -= timeInside(thread.slices, task, span) * (1 - cpu(task) / elapsed(task));
  return Math.max(0, left);
}

/**
 * A thread's time cut at its longest tasks, with the share of each stretch that it was on a CPU. Samples carry no
 * CPU time, so a function gets the share of the task that it ran in.
 */
function cpuStretches(analysis: Analysis, thread: Thread): { range: TimeRange; share: number | undefined }[] {
  const { slices } = thread;
  const { hasCpu, elapsed, cpu } = taskTimes(analysis, thread);
  const tasks = rootsIn(slices);
  const longest = new Set(hasCpu ? tasks.toSorted((a, b) => cpu(b) - cpu(a)).slice(0, MOST_STRETCHES) : []);
  const groups: SliceId[][] = [];
  for (const [index, task] of tasks.entries()) {
    if (index === 0 || longest.has(task) || longest.has(tasks[index - 1])) groups.push([]);
    groups[groups.length - 1].push(task);
  }
  return groups.map((group) => {
    const total = (time: TaskTimes['cpu']) => group.reduce((sum, task) => sum + time(task), 0);
    return {
      range: { start: slices.start[group[0]], end: sliceRange(slices, group[group.length - 1]).end },
      share: hasCpu ? total(cpu) / (total(elapsed) || 1) : undefined,
    };
  });
}

/** Sums an attribution's totals over a thread, as elapsed time and as CPU time. */
export function totalsWithCpu<Key>(
  analysis: Analysis,
  thread: Thread,
  totals: (analysis: Analysis, thread: Thread, range: TimeRange) => readonly { key: Key; time: number }[],
): { key: Key; value: number; cpu: number | undefined }[] {
  const sums = new Map<Key, { key: Key; value: number; cpu: number | undefined }>();
  for (const { range, share } of cpuStretches(analysis, thread)) {
    for (const { key, time } of totals(analysis, thread, range)) {
      const sum = cached(sums, key, () => ({ key, value: 0, cpu: undefined }));
      sum.value += time;
      if (share !== undefined) sum.cpu = (sum.cpu ?? 0) + time * share;
    }
  }
  return [...sums.values()];
}
