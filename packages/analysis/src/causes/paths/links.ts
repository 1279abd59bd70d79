import { lengthOf, type Micros, type NetworkRequest, NONE, type SliceRef } from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import { type Caller, callerInTask, callerOf, invalidatorBefore } from '../../attribution/index.js';
import { type WorkCause, workCausesIn } from '../../fixes/work/index.js';
import type { Link } from '../model.js';
import { scriptedBackground, type Wait } from './critical-path.js';

export function requestLink(
  analysis: Analysis,
  request: NetworkRequest,
  time: Micros = lengthOf(request),
): Link {
  const { events } = analysis.trace;
  const { type, stack, request: initiator } = request.initiator;
  const [thread, sent] = [events.thread(request.event), events.start[request.event]];
  if (scriptedBackground(analysis, request) !== undefined)
    return { type: 'request', request, time, by: invalidatorBefore(analysis, thread, sent) };
  if (request.resourceType === 'Document' || (stack.length === 0 && initiator && type === 'parser'))
    return { type: 'request', request, time };
  const by =
    callerOf(analysis, request.event) ??
    (initiator && stack.length === 0 ? undefined : callerInTask(analysis, thread, sent));
  return { type: 'request', request, time, by };
}

/** The waits that are a noticeable part of their whole, as links. A thread's wait is what ran in it. */
export function linksOf(analysis: Analysis, waits: readonly Wait[]): Link[] {
  const leastTime = Math.max(20_000, waits.reduce((time, wait) => time + lengthOf(wait), 0) / 12);
  return waits.flatMap((wait): Link[] => {
    if (wait.type === 'request')
      return lengthOf(wait) >= leastTime / 2 ? [requestLink(analysis, wait.request, lengthOf(wait))] : [];
    if (wait.type === 'timer')
      return lengthOf(wait) >= leastTime
        ? [{ type: 'scheduled', scheduling: wait.scheduling, time: lengthOf(wait) }]
        : [];
    return workCausesIn(analysis, { thread: wait.thread, spans: [wait], leastTime })
      .slice(0, 2)
      .map(workLink);
  });
}

export const workLink = (hotspot: WorkCause): Link => ({ type: 'work', hotspot });

/** The DOM event that a slice ran for. */
export function listenerOf({ thread: { slices }, slice }: SliceRef): Link[] {
  for (let row = slices.parent[slice]; row !== NONE; row = slices.parent[row]) {
    const { kind, name, detail } = slices.frames[slices.frame[row]];
    if (kind === 'event' && name === 'EventDispatch' && detail) return [{ type: 'listener', event: detail }];
  }
  return [];
}

/** The code that asked a UI framework for an update, given a slice of its task. */
export function updateLink(analysis: Analysis, { thread, slice }: SliceRef): Link[] {
  const by = callerInTask(analysis, thread, thread.slices.start[slice]);
  return by ? [{ type: 'update', by }] : [];
}

/** The code that took the last step of a chain for which any is known. */
export const lastAuthorIn = (chain: readonly Link[]): Caller | undefined =>
  chain
    .map((link) => (link.type === 'scheduled' ? link.scheduling.by : 'by' in link ? link.by : undefined))
    .findLast((author) => author !== undefined);
