import {
  type Interaction,
  lengthOf,
  type Micros,
  micros,
  type NetworkRequest,
  type Thread,
} from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { GRAPH } from '../policy.js';
import { EDGE_RULES } from './edges/index.js';
import { createGraph } from './graph.js';
import type { Edge, Graph, Milestone, NodeId, Task } from './model.js';
import { paintEdges } from './paint/index.js';
import type { Paint } from './paint/paint.js';
import { framesOn, taskAt, taskOfEvent, tasksIn } from './tasks.js';

/** The node of a task with edges of its own or, with no task, of a moment at which the thread had to be free. */
function taskNode(
  graph: Graph,
  thread: Thread,
  frame: Task | undefined,
  begun: Micros,
  edges: () => Edge[],
): NodeId {
  if (!frame)
    return graph.add({ kind: 'task', thread, slice: undefined }, { start: begun, end: begun }, edges);
  graph.setEdges(graph.task(frame), edges);
  return graph.task(frame);
}

function presented(graph: Graph, frame: NodeId, time: Micros): NodeId {
  const start = micros(Math.min(time, graph.end[frame]));
  return graph.add({ kind: 'presentation' }, { start, end: time }, () => [
    graph.after(frame, 'phase', 'observed', start),
  ]);
}

/** The longest tasks and all requests up to `end`. After the milestone only a task of a frame's length matters. */
function addRivals(graph: Graph, thread: Thread, time: Micros, end = time): void {
  const { floor: start, analysis } = graph;
  const tasks = tasksIn(thread, { start, end })
    .filter((task) => lengthOf(task) >= (task.start < time ? GRAPH.leastRivalTask : GRAPH.frame))
    .sort((a, b) => lengthOf(b) - lengthOf(a));
  for (const task of tasks.slice(0, GRAPH.mostRivalTasks)) graph.task(task);
  for (const request of analysis.trace.page.requests)
    if (request.start <= end && request.end > start) graph.request(request);
}

/** A paint, measured from its navigation's start or from an earlier `floor`. */
export function paintMilestone(
  analysis: Analysis,
  paint: Paint,
  floor = paint.navigation.start,
): Milestone & { frame: NodeId } {
  const graph = createGraph(analysis, floor, EDGE_RULES);
  const { thread, navigation, time } = paint;
  const frame = taskNode(graph, thread, paint.frame, paint.begun, () => paintEdges(graph, paint));
  return {
    graph,
    frame,
    node: presented(graph, frame, time),
    addRivals() {
      const input = analysis.trace.page.interactions.find(({ start }) => start > time);
      const end = micros(Math.min(time + GRAPH.rivalMargin, navigation.end, input?.start ?? Infinity));
      addRivals(graph, thread, time, end);
    },
  };
}

/** An input waits for every task up to the frame that answers it. */
export function interactionMilestone(analysis: Analysis, interaction: Interaction): Milestone {
  const { thread, start, end, processingEnd } = interaction;
  const graph = createGraph(analysis, start, { ...EDGE_RULES, task: () => [] });
  const frame = framesOn(analysis, thread, { start: processingEnd, end }).at(-1);
  const answered = (frame === undefined ? undefined : taskOfEvent(analysis, frame))?.end ?? end;
  let last = graph.add({ kind: 'task', thread, slice: undefined }, { start, end: start }, () => []);
  const tasks = tasksIn(thread, { start, end: micros(Math.min(answered, end)) });
  for (const [index, task] of tasks.entries()) {
    const previous = last;
    const range = { start: micros(Math.max(start, task.start)), end: micros(Math.min(end, task.end)) };
    // The path takes short tasks from the thread, so they need no nodes.
    if (lengthOf(task) >= GRAPH.leastRivalTask || index === tasks.length - 1)
      last = graph.add({ kind: 'task', thread, slice: task.slice }, range, () => [
        graph.after(previous, 'phase'),
      ]);
  }
  return { graph, node: presented(graph, last, end), addRivals() {} };
}

/** The moment at which the page takes a response. */
export function responseMilestone(analysis: Analysis, request: NetworkRequest, floor: Micros): Milestone {
  const graph = createGraph(analysis, floor, EDGE_RULES);
  const thread = analysis.trace.events.thread(request.event);
  const { body } = graph.request(request);
  const taken = micros(Math.max(graph.end[body], taskAt(thread, request.end)?.start ?? request.end));
  const isFree = (taskAt(thread, taken)?.start ?? taken) === taken && taken > graph.end[body];
  const node = isFree
    ? taskNode(graph, thread, undefined, taken, () => [graph.after(body, 'response')])
    : body;
  return { graph, node, addRivals: () => addRivals(graph, thread, request.end) };
}

export function taskMilestone(
  analysis: Analysis,
  task: Task,
  floor: Micros,
): Pick<Milestone, 'graph' | 'node'> {
  const graph = createGraph(analysis, floor, EDGE_RULES);
  return { graph, node: graph.task(task) };
}
