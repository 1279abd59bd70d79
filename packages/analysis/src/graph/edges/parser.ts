import { type EventId, type Frame, micros, type Navigation } from '@tracebrief/trace';
import { asText } from '@tracebrief/trace/internal';
import type { Analysis } from '../../analysis.js';
import { cached } from '../../cached.js';
import type { Edge, Graph, Task } from '../model.js';
import { blocksParser, loadAt } from '../network.js';
import { entriesOf, eventsOn, taskOfEvent, tasksIn } from '../tasks.js';
import { arrival, taken } from './response.js';
import { scriptRequest } from './script.js';

/** A load's mark of this name, such as `loadEventStart`. Its iframes have marks of their own. */
export function markOf(analysis: Analysis, load: Navigation, name: string): EventId | undefined {
  const { events } = analysis.trace;
  const since = {
    start: load.document ? events.start[load.document.event] : load.start,
    end: analysis.trace.bounds.end,
  };
  return (
    load.mainThread &&
    eventsOn(analysis, load.mainThread, since, name).find(
      (event) => asText(events.args<{ frame: string }>(event).frame) === load.frameId,
    )
  );
}

/** Whether an entry of a task parses the document, or runs a script that keeps its place in it. */
function isInOrder(analysis: Analysis, task: Task, { name, url }: Frame): boolean {
  if (name === 'ParseHTML' || name === 'v8.evaluateModule') return true;
  const request = name === 'EvaluateScript' && scriptRequest(analysis, url, task.end);
  return request
    ? blocksParser(request) ||
        (request.blockingStatus === 'non_blocking' && request.initiator.stack.length === 0)
    : false;
}

const sequences = () => new Map<Navigation, Task[]>();

/** The tasks that take a document from its commit to DOMContentLoaded, each of which waits for the one before. */
export const parserTasks = (analysis: Analysis, load: Navigation): readonly Task[] =>
  cached(analysis.memo(sequences), load, () => {
    const { mainThread, document } = load;
    if (!mainThread || !document) return [];
    const { start } = analysis.trace.events;
    const loaded = markOf(analysis, load, 'domContentLoadedEventStart');
    const range = {
      start: start[document.event],
      end: loaded === undefined ? load.end : micros(start[loaded] + 1),
    };
    const ends = [document.event, loaded].map((event) => event !== undefined && taskOfEvent(analysis, event));
    return tasksIn(mainThread, range).filter(
      (task) =>
        ends.some((end) => end && end.thread === mainThread && end.slice === task.slice) ||
        entriesOf(task).some((entry) => isInOrder(analysis, task, entry)),
    );
  });

/** The parser waits for the document's bytes and for scripts, and those scripts wait for stylesheets. */
export function parserEdges(graph: Graph, task: Task): Edge[] {
  const { analysis } = graph;
  const load = loadAt(analysis, task.start);
  if (!load?.document || load.mainThread !== task.thread) return [];
  const sequence = parserTasks(analysis, load);
  const index = sequence.findIndex(({ slice }) => slice === task.slice);
  if (index < 0) return [];
  const entries = entriesOf(task);
  const parses = index === 0 || entries.some(({ name }) => name === 'ParseHTML');
  const scripts = entries.filter(({ name }) => name === 'EvaluateScript' || name === 'v8.evaluateModule');
  const isDeferred = !parses && !scripts.some(({ url }) => isBlockingScript(analysis, url, task));
  const stylesheets = load.requests.filter(
    ({ resourceType, renderBlocking, lastByte }) =>
      scripts.length > 0 && resourceType === 'Stylesheet' && renderBlocking && lastByte <= task.start,
  );
  return [
    ...(index > 0 ? [graph.after(graph.task(sequence[index - 1]), 'parser')] : []),
    ...(parses ? [arrival(graph, load.document, task.start, 'parser')] : []),
    ...(isDeferred ? [graph.after(graph.request(load.document).body, 'parser')] : []),
    ...stylesheets.map((stylesheet) => taken(graph, stylesheet, task.start, 'blocking')),
  ];
}

function isBlockingScript(analysis: Analysis, url: string, task: Task): boolean {
  const request = scriptRequest(analysis, url, task.end);
  return request !== undefined && blocksParser(request);
}
