import { micros, sliceOfEvent, toMs } from '@tracebrief/trace';

import { type Scheduling, schedulingOf } from '../../attribution/index.js';
import type { Edge, Graph, Task } from '../model.js';
import { isFetch, loadAt } from '../network.js';
import { eventsIn, taskAt } from '../tasks.js';

const CALLBACKS = [
  'TimerFire',
  'FireAnimationFrame',
  'FireIdleCallback',
  'HandlePostMessage',
  'RunPostTaskCallback',
];

function schedulingsIn({ analysis }: Graph, task: Task): Scheduling[] {
  return eventsIn(analysis, task, ...CALLBACKS).flatMap((event) => {
    const ref = sliceOfEvent(analysis.trace, event);
    return (ref && schedulingOf(analysis, ref)) ?? [];
  });
}

/** A timer that fires again and again is looking out for something: the script or data that came just before. */
function polled(graph: Graph, task: Task, { how, delay = micros(0) }: Scheduling, setter: Task | undefined) {
  const repeats =
    how === 'interval' || (setter && schedulingsIn(graph, setter).some((each) => each.delay === delay));
  // One that sets itself again has not found it yet.
  const goesOn = eventsIn(graph.analysis, task, 'TimerInstall').some(
    (event) =>
      graph.analysis.trace.events.args<{ data: { timeout: number } }>(event).data?.timeout === toMs(delay),
  );
  return repeats && !goesOn
    ? loadAt(graph.analysis, task.start)?.requests.findLast(
        (request) =>
          (isFetch(request) || request.resourceType === 'Script') &&
          request.end <= task.start &&
          request.end > task.start - 2 * delay,
      )
    : undefined;
}

function edgeOf(graph: Graph, task: Task, scheduling: Scheduling): Edge | Edge[] {
  const { at, delay, how } = scheduling;
  if (!at) return [];
  const setter = taskAt(at.thread, at.time);
  const set = setter ? [graph.after(graph.task(setter), 'scheduled', 'observed', at.time)] : [];
  if (!delay) return set;
  const awaited = polled(graph, task, scheduling, setter);
  if (awaited) return [...set, graph.after(graph.request(awaited).body, 'poll', 'inferred')];
  const due = micros(how === 'interval' ? task.start : Math.min(task.start, at.time + delay));
  const timer = graph.add({ kind: 'timer', scheduling }, { start: at.time, end: due }, () => set);
  return graph.after(timer, 'scheduled');
}

/** A callback waits for the code that scheduled it, and then for its delay. */
export const timerEdges = (graph: Graph, task: Task): Edge[] =>
  schedulingsIn(graph, task).flatMap((scheduling) => edgeOf(graph, task, scheduling));
