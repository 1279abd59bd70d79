import { type Micros, type NetworkRequest, NONE, type SliceRef } from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import type { Hotspot, Link } from '../model.js';
import { hotspotsIn } from '../work/hotspots.js';
import { callerInTask, callerOf } from './callers.js';
import { lengthOf, type Wait } from './critical-path.js';
import { schedulingOf } from './scheduling.js';

export function requestLink(
  analysis: Analysis,
  request: NetworkRequest,
  time: Micros = lengthOf(request),
): Link {
  const { events } = analysis.trace;
  const { type, stack, request: initiator } = request.initiator;
  if (request.resourceType === 'Document' || (stack.length === 0 && initiator && type === 'parser'))
    return { type: 'request', request, time };
  const by =
    callerOf(analysis, request.event) ??
    (initiator
      ? undefined
      : callerInTask(analysis, events.thread(request.event), events.start[request.event]));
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
    return hotspotsIn(analysis, { thread: wait.thread, window: wait, leastTime }).slice(0, 2).map(workLink);
  });
}

export const workLink = (hotspot: Hotspot): Link => ({ type: 'work', hotspot });

/** The DOM event that a slice ran for. */
export function listenerOf({ thread: { slices }, slice }: SliceRef): Link[] {
  for (let row = slices.parent[slice]; row !== NONE; row = slices.parent[row]) {
    const { kind, name, detail } = slices.frames[slices.frame[row]];
    if (kind === 'event' && name === 'EventDispatch' && detail) return [{ type: 'listener', event: detail }];
  }
  return [];
}

/** A hotspot, after who scheduled it or the event that it listened for. */
export function scheduledWork(analysis: Analysis, hotspot: Hotspot): Link[] {
  const scheduling = schedulingOf(analysis, hotspot.ref);
  return [
    ...(scheduling ? [{ type: 'scheduled' as const, scheduling }] : listenerOf(hotspot.ref)),
    workLink(hotspot),
  ];
}
