import {
  firstIndex,
  LONG_TASK,
  lengthOf,
  micros,
  rootOf,
  type SliceId,
  sliceAt,
  type Thread,
} from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import { cached } from '../../cached.js';
import { mainThreads } from '../../trees/tasks.js';
import type { Effect, Hotspot, Suspect } from '../model.js';
import { scheduledWork } from '../paths/links.js';
import { hotspotsIn } from '../work/hotspots.js';

/** Total Blocking Time is good up to here. */
const GOOD_BLOCKING = 200_000;
const BUSY_WORKER = 250_000;
const FRAME = 16_667;

const suspect = (analysis: Analysis, hotspot: Hotspot, effect: Effect): Suspect => ({
  cause: { type: 'work', hotspot },
  effect,
  chain: scheduledWork(analysis, hotspot),
  window: { start: hotspot.start, end: hotspot.end },
});

const timeOf = ({ slices }: Thread, tasks: readonly SliceId[]) =>
  tasks.reduce((time, task) => time + slices.duration[task], 0);

function tasksOf({ slices: { roots, duration } }: Thread, test: (duration: number) => boolean): SliceId[] {
  const tasks: SliceId[] = [];
  for (let index = 0; index < roots.length; index++)
    if (test(duration[roots[index]])) tasks.push(roots[index]);
  return tasks;
}

const pageThreads = ({ trace }: Analysis) => (trace.kind === 'page' ? mainThreads(trace) : []);

export function longTasks(analysis: Analysis): Suspect[] {
  return pageThreads(analysis).flatMap((thread) => {
    const tasks = tasksOf(thread, (time) => time > LONG_TASK);
    const allBlocking = timeOf(thread, tasks) - tasks.length * LONG_TASK;
    if (allBlocking < LONG_TASK / 2) return [];
    return hotspotsIn(analysis, {
      thread,
      tasks,
      leastTime: Math.max(LONG_TASK, timeOf(thread, tasks) / 20),
    }).flatMap((hotspot, rank) => {
      const total = timeOf(thread, hotspot.tasks);
      const blocking = micros(total - hotspot.tasks.length * LONG_TASK);
      const cost = (blocking * hotspot.time) / total;
      // A little of the browser's own work says more about the recording machine than about the page.
      if (hotspot.time < total / 5 || (hotspot.kind === 'browser' && cost < GOOD_BLOCKING)) return [];
      const isMain =
        cost > GOOD_BLOCKING || (rank === 0 && allBlocking > GOOD_BLOCKING && cost > allBlocking / 2);
      const isProblem = isMain && hotspot.kind !== 'browser';
      return suspect(analysis, hotspot, {
        type: 'longTasks',
        tasks: hotspot.tasks.length,
        blocking,
        time: hotspot.time,
        cost,
        isProblem,
      });
    });
  });
}

/** Tasks too short for any long-task monitor, which together keep the thread busy. */
export function smallTasks(analysis: Analysis): Suspect[] {
  return pageThreads(analysis).flatMap((thread) => {
    const tasks = tasksOf(thread, (time) => time <= LONG_TASK);
    if (timeOf(thread, tasks) < 400_000) return [];
    const leastTime = Math.max(250_000, timeOf(thread, tasks) / 10);
    return hotspotsIn(analysis, { thread, tasks, leastTime }).flatMap((hotspot) => {
      const { time, kind } = hotspot;
      const share = time / lengthOf(hotspot);
      if (hotspot.tasks.length < 20 || share < 0.08 || kind === 'browser') return [];
      const isProblem = share >= 0.2 && time >= 500_000;
      // An hour of it is no worse to sit through than ten seconds.
      const cost = Math.min(time, share * 10e6) / 2;
      return suspect(analysis, hotspot, {
        type: 'smallTasks',
        tasks: hotspot.tasks.length,
        share,
        time,
        cost,
        isProblem,
      });
    });
  });
}

/** Frames that the compositor dropped while a task of more than a frame's length ran on the main thread. */
export function droppedFrames(analysis: Analysis): Suspect[] {
  const { events } = analysis.trace;
  const dropped = events.named('DroppedFrame');
  return pageThreads(analysis).flatMap((thread) => {
    const { slices } = thread;
    const framesByTask = new Map<SliceId, { count: number }>();
    for (const event of dropped) {
      const slice =
        events.thread(event).pid === thread.pid
          ? sliceAt(slices, micros(events.start[event] + FRAME / 2))
          : undefined;
      const task = slice === undefined ? undefined : rootOf(slices, slice);
      if (task !== undefined && slices.duration[task] > FRAME * 0.75)
        cached(framesByTask, task, () => ({ count: 0 })).count++;
    }
    const tasks = [...framesByTask.keys()].sort((a, b) => a - b);
    // One long task is a freeze, which other checks report. Jank is frame after frame.
    if (tasks.length < 8) return [];
    return hotspotsIn(analysis, { thread, tasks, leastTime: timeOf(thread, tasks) / 4 }).flatMap(
      (hotspot) => {
        const frames = hotspot.tasks.reduce((count, task) => count + (framesByTask.get(task)?.count ?? 0), 0);
        const share = (frames * FRAME) / lengthOf(hotspot);
        if (hotspot.tasks.length < 8 || hotspot.kind === 'browser') return [];
        const isProblem = frames >= 20 && share >= 0.2;
        return suspect(analysis, hotspot, {
          type: 'droppedFrames',
          frames,
          time: hotspot.time,
          cost: Math.min(hotspot.time, share * 10e6) * 0.6,
          isProblem,
        });
      },
    );
  });
}

export function busyWorkers(analysis: Analysis): Suspect[] {
  const {
    threads,
    page: { navigations },
  } = analysis.trace;
  const pids = new Set(pageThreads(analysis).map(({ pid }) => pid));
  return threads
    .filter(({ role, pid, name }) => role === 'worker' && (pids.has(pid) || !name.startsWith('Dedicated')))
    .filter((thread) => {
      const tasks = thread.taskTime(analysis.trace.bounds);
      return !tasks || (tasks.longest > LONG_TASK && tasks.total >= BUSY_WORKER);
    })
    .flatMap((thread) => hotspotsIn(analysis, { thread, leastTime: BUSY_WORKER }))
    .filter(({ kind }) => kind !== 'browser')
    .map((hotspot) => {
      const { thread, slice } = hotspot.ref;
      // The page stays responsive, so what hurts is the longest wait for one answer.
      const wait = Math.min(hotspot.time, thread.slices.duration[rootOf(thread.slices, slice)]);
      const navigation =
        navigations[
          firstIndex(navigations.length, (at) => navigations[at].end >= thread.slices.start[slice])
        ];
      return suspect(analysis, hotspot, {
        type: 'worker',
        navigation,
        time: hotspot.time,
        cost: wait * 0.6,
        isProblem: wait > 500_000,
      });
    });
}

/** For a file that is not a page: where its busiest thread spent its time. */
export function hotCode(analysis: Analysis): Suspect[] {
  const {
    kind,
    threads: [thread],
    diagnostics,
  } = analysis.trace;
  if (kind === 'page' || !thread) return [];
  const busy = timeOf(thread, [...thread.slices.roots]);
  const isReliable =
    kind === 'profile' && !diagnostics.some(({ code }) => code === 'few-samples' || code === 'sample-gaps');
  return hotspotsIn(analysis, { thread, leastTime: busy / 12 }).map((hotspot) => {
    const { time } = hotspot;
    const share = time / busy;
    return suspect(analysis, hotspot, {
      type: 'profile',
      share,
      time,
      cost: time,
      isProblem: isReliable && share >= 0.3 && time >= 200_000,
    });
  });
}
