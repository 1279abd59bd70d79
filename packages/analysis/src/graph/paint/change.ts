import { type EventId, lengthOf, type Micros, micros, type NetworkRequest } from '@tracebrief/trace';
import { asList } from '@tracebrief/trace/internal';
import type { Analysis } from '../../analysis.js';
import { BLAME, GRAPH } from '../../policy.js';
import type { Edge, Graph, Task } from '../model.js';
import {
  entriesOf,
  idleTime,
  invalidationsOn,
  runsScript,
  scriptsIn,
  taskOfEvent,
  tasksIn,
} from '../tasks.js';
import type { Paint } from './paint.js';

/** A task in which a script may have changed the page, with the invalidation that shows it. */
interface Change {
  readonly task: Task;
  readonly event?: EventId;
}

const MOST_SEARCHED = 300;

function isOwn({ code }: Analysis, { task }: Change): boolean {
  const urls = [...scriptsIn(task)];
  return urls.length === 0 || urls.some((url) => !code.ownership.isThirdParty(url));
}

function scriptedChanges(analysis: Analysis, { thread, frame, begun }: Paint, start: Micros): Change[] {
  const { events } = analysis.trace;
  const byTask = new Map<number, Change>();
  for (const event of invalidationsOn(analysis, thread, { start, end: frame?.end ?? begun }).slice(
    -MOST_SEARCHED,
  )) {
    const hasStack =
      asList(events.args<{ data: { stackTrace: object[] } }>(event).data?.stackTrace).length > 0;
    const task = hasStack && taskOfEvent(analysis, event);
    if (task && !byTask.has(task.slice)) byTask.set(task.slice, { task, event });
  }
  return [...byTask.values()];
}

const longest = (changes: readonly Change[]) =>
  changes.toSorted((a, b) => lengthOf(b.task) - lengthOf(a.task))[0];

/**
 * The script that made or revealed the element. It was not painted in the frame before, so the change came since.
 * Chrome records only the first change to a clean page, so the one that matters can be missing.
 */
export function changeEdges(graph: Graph, paint: Paint): Edge[] {
  const { analysis } = graph;
  const { thread, since, begun, isScripted, navigation } = paint;
  const own = (changes: Change[]) => changes.filter((change) => isOwn(analysis, change));
  const recent = scriptedChanges(analysis, paint, since);
  const ran = () =>
    tasksIn(thread, { start: since, end: begun })
      .filter((task) => task.start >= since && entriesOf(task).some(runsScript))
      .map((task) => ({ task }));
  const change: Change | undefined =
    longest(own(recent)) ??
    (isScripted || recent.length > 0
      ? longest(own(ran()).filter(({ task }) => scriptsIn(task).size > 0))
      : undefined) ??
    longest(recent) ??
    own(scriptedChanges(analysis, paint, navigation.start)).findLast(
      ({ task }) => isScripted || idleTime(thread, task.end, begun) < GRAPH.handOver / 2,
    );
  if (!change) return [];
  const basis =
    recent.length === 1 && recent[0] === change && isOwn(analysis, change) ? 'observed' : 'inferred';
  return [{ ...graph.after(graph.task(change.task), 'change', basis), event: change.event }];
}

/** An image that a script asked for was in the page by then, whatever else changed while it loaded. */
export function insertionEdges(graph: Graph, paint: Paint, { start }: NetworkRequest): Edge[] {
  const { analysis } = graph;
  const change = scriptedChanges(
    analysis,
    { ...paint, frame: undefined, begun: micros(start + BLAME.promptly) },
    paint.navigation.start,
  ).findLast((each) => isOwn(analysis, each));
  return change
    ? [{ ...graph.after(graph.task(change.task), 'change', 'inferred'), event: change.event }]
    : [];
}
