import { micros, type Navigation } from '@tracebrief/trace';
import type { Edge, Graph, Task } from '../model.js';
import { loadAt } from '../network.js';
import { framesOn, invalidationsOn, previousFrame, taskOfEvent } from '../tasks.js';
import { taken } from './response.js';
import { evaluationOf } from './script.js';

/** Nothing is painted before the stylesheets and scripts in the head are done. */
export const blockingEdges = (
  graph: Graph,
  load: Navigation,
  time: number,
  requests = load.requests.filter(({ renderBlocking }) => renderBlocking),
): Edge[] =>
  requests
    .filter(
      ({ frameId, lastByte, start }) => frameId === load.frameId && start >= load.start && lastByte <= time,
    )
    .map((request) => {
      const evaluation = evaluationOf(graph.analysis, request);
      return evaluation && evaluation.end <= time
        ? graph.after(graph.task(evaluation), 'blocking')
        : taken(graph, request, time, 'blocking');
    });

/** A frame is drawn because something changed since the last one. */
export function invalidationEdges(graph: Graph, task: Task): Edge[] {
  const { analysis } = graph;
  const { thread, start } = task;
  if (framesOn(analysis, thread, task).length === 0) return [];
  const load = loadAt(analysis, start);
  const since = previousFrame(analysis, thread, load?.start ?? graph.floor, start);
  const changed = invalidationsOn(analysis, thread, { start: since, end: micros(start - 1) }).at(-1);
  const changer = changed !== undefined && taskOfEvent(analysis, changed);
  const isFirst = load && since <= load.start + (load.firstPaint ?? 0);
  return [
    ...(changer ? [{ ...graph.after(graph.task(changer), 'invalidation'), event: changed }] : []),
    ...(isFirst
      ? blockingEdges(
          graph,
          load,
          start,
          load.requests.filter(
            ({ renderBlocking, resourceType }) => renderBlocking && resourceType === 'Stylesheet',
          ),
        )
      : []),
  ];
}
