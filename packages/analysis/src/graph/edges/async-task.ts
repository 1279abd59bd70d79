import type { EventId } from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import type { Edge, Graph, Task } from '../model.js';
import { eventsIn, taskOfEvent } from '../tasks.js';

/** V8 draws a flow under this name from where a callback is queued to where it runs. */
const FLOW = 'v8::Debugger::AsyncTaskScheduled';

const flowId = ({ trace: { events } }: Analysis, event: EventId) =>
  `${events.thread(event).pid} ${events.joinId(event)}`;

/** Finds where a flow starts. It reads ids only as far into the recording as it is asked. */
function flowStarts(analysis: Analysis) {
  const { events } = analysis.trace;
  const flows = events.named(FLOW);
  const starts = new Map<string, EventId>();
  let read = 0;
  return (end: EventId) => {
    for (; read < flows.length && events.start[flows[read]] <= events.start[end]; read++) {
      if (events.phase(flows[read]) === 's') starts.set(flowId(analysis, flows[read]), flows[read]);
    }
    return starts.get(flowId(analysis, end));
  };
}

/** A callback waits for the code that queued it: an observer's, a posted message's, an element's event. */
export function asyncTaskEdges(graph: Graph, task: Task): Edge[] {
  const { analysis } = graph;
  const { events } = analysis.trace;
  return eventsIn(analysis, task, FLOW).flatMap((event) => {
    const queued = events.phase(event) === 'f' ? analysis.memo(flowStarts)(event) : undefined;
    const from = queued !== undefined && taskOfEvent(analysis, queued);
    return from ? graph.after(graph.task(from), 'asyncTask', 'observed', events.start[queued]) : [];
  });
}
