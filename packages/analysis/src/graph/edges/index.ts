import { GRAPH } from '../../policy.js';
import type { Edge, EdgeRules, Graph, Task } from '../model.js';
import { idleTime } from '../tasks.js';
import { asyncTaskEdges } from './async-task.js';
import { continuationEdges } from './continuation.js';
import { initiatorEdges } from './initiator.js';
import { invalidationEdges } from './invalidation.js';
import { loadEventEdges } from './load-event.js';
import { parserEdges } from './parser.js';
import { responseEdges } from './response.js';
import { codeEdges, scriptEdges } from './script.js';
import { fetchEventEdges, workerResponseEdges } from './service-worker.js';
import { siblingEdges } from './siblings.js';
import { timerEdges } from './timer.js';

/** What the trace shows of why a task ran. Of two edges from one moment, the path takes the first. */
const TRIGGERS = [
  loadEventEdges,
  responseEdges,
  scriptEdges,
  parserEdges,
  timerEdges,
  asyncTaskEdges,
  invalidationEdges,
];

function taskEdges(graph: Graph, task: Task): Edge[] {
  const triggers = TRIGGERS.flatMap((rule) => rule(graph, task)).filter(
    ({ from }) => from !== graph.task(task) && graph.start[from] <= task.start,
  );
  const ready = Math.max(...triggers.map(({ at }) => at));
  const isExplained = triggers.length > 0 && idleTime(task.thread, ready, task.start) <= 2 * GRAPH.frame;
  const guesses = isExplained ? [] : [...continuationEdges(graph, task), ...fetchEventEdges(graph, task)];
  const woken = [...triggers, ...guesses];
  return [...woken, ...siblingEdges(graph, task, woken), ...codeEdges(graph, task)];
}

export const EDGE_RULES: EdgeRules = {
  task: taskEdges,
  request: initiatorEdges,
  response: workerResponseEdges,
};
