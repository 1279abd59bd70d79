import { childrenOf, type SliceId } from '@tracebrief/trace';
import type { Edge, Graph, Task } from '../model.js';
import { loadAt } from '../network.js';
import { eventsIn } from '../tasks.js';
import { markOf, parserTasks } from './parser.js';

const DELAYS_LOAD = /^(Document|Image|Script|Stylesheet|Font)$/;

/** The window's `load` event waits for every file of the page and of its iframes. */
export function loadEventEdges(graph: Graph, task: Task): Edge[] {
  const { analysis } = graph;
  const marks = eventsIn(analysis, task, 'loadEventStart');
  const load = marks.length > 0 && loadAt(analysis, task.start);
  if (!load || !marks.some((mark) => mark === markOf(analysis, load, 'loadEventStart'))) return [];
  // With no listener, whatever else runs in this task did not wait for the event.
  const { frames, frame, start, subtreeEnd } = task.thread.slices;
  const isListener = (slice: SliceId) =>
    frames[frame[slice]].detail === 'load' &&
    start[slice] >= analysis.trace.events.start[marks[0]] &&
    subtreeEnd[slice] > slice + 1;
  if (!childrenOf(task.thread.slices, task.slice).some(isListener)) return [];
  const files = load.requests.filter(
    ({ resourceType, finished, lastByte }) =>
      DELAYS_LOAD.test(resourceType) && finished && lastByte <= task.end,
  );
  return [
    ...parserTasks(analysis, load)
      .slice(-1)
      .map((parsed) => graph.after(graph.task(parsed), 'loadEvent')),
    ...files.map((file) => graph.after(graph.request(file).body, 'loadEvent')),
  ];
}
