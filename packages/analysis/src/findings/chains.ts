import type { NetworkRequest } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { type Caller, callerInTask, callerOf } from '../attribution/index.js';
import type { Charge } from '../fixes/load/model.js';
import { isWork } from '../fixes/load/work.js';
import { isFetch } from '../graph/network.js';
import { overlapWith } from '../ranges.js';
import type { Link } from './model.js';
import type { Step } from './steps.js';

/** The code that sent a request, where code did. */
export function senderOf(analysis: Analysis, request: NetworkRequest): Caller | undefined {
  const { events } = analysis.trace;
  if (request.initiator.stack.length === 0 && !isFetch(request)) return undefined;
  return (
    callerOf(analysis, request.event) ??
    callerInTask(analysis, events.thread(request.event), events.start[request.event])
  );
}

export const stepLink = (analysis: Analysis, step: Step): Link => ({
  type: 'step',
  step,
  get by() {
    return step.type === 'request' ? senderOf(analysis, step.request) : undefined;
  },
});

/** A whole path, with the calls that lead to a cause in place of the step that holds most of its work. */
export function chainOf(analysis: Analysis, steps: readonly Step[], { cause, spans }: Charge): Link[] {
  const covered = overlapWith(spans);
  const [home] = steps.filter(({ type }) => type === 'thread').sort((a, b) => covered(b) - covered(a));
  return steps.flatMap((step): Link | Link[] => {
    if (step !== home || !isWork(cause)) return stepLink(analysis, step);
    const work = { type: 'work', cause, basis: step.basis } as const;
    // The calls do not say that they run in a worker.
    return cause.ref.thread.role === 'main' ? work : [stepLink(analysis, step), work];
  });
}
