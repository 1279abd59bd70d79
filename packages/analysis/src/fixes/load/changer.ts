import type { Micros, Thread } from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import { type Caller, callerInTask, callerOf, ownerOf } from '../../attribution/index.js';
import { taskAt } from '../../graph/tasks.js';
import type { PaintWait } from './model.js';

/** Where none of the user's code ran in a task, as under htmx or a lazy loader: the library that did, by its name. */
export function libraryAt(analysis: Analysis, thread: Thread, time: Micros): Caller | undefined {
  const task = taskAt(thread, time);
  const { frames, frame, subtreeEnd } = thread.slices;
  if (!task) return undefined;
  for (let slice = task.slice; slice < subtreeEnd[task.slice]; slice++) {
    const { role, package: name } = ownerOf(analysis, frames[frame[slice]]);
    // A framework only carries out what some component asked for.
    if (role === 'framework') return undefined;
    if (role === 'package' && name)
      return {
        code: { ...analysis.code.locate(frames[frame[slice]]), name },
        outer: undefined,
        ref: { thread, slice },
      };
  }
  return undefined;
}

/** The code that made or revealed the painted element. */
export function changerOf({ analysis, graph, frame, paint: { thread } }: PaintWait): Caller | undefined {
  const change = graph.edgesInto(frame).find(({ rule }) => rule === 'change');
  if (!change) return undefined;
  const { event, from } = change;
  const time = event === undefined ? graph.start[from] : analysis.trace.events.start[event];
  return (
    (event === undefined ? undefined : callerOf(analysis, event)) ??
    callerInTask(analysis, thread, time, 'newest') ??
    libraryAt(analysis, thread, time)
  );
}
