import { lengthOf, type Micros, type NetworkRequest, NONE, type SliceRef } from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import type { Caller, Hotspot, Link } from '../model.js';
import { hotspotsIn } from '../work/hotspots.js';
import { callerInTask, callerOf, invalidatorBefore } from './callers.js';
import { scriptedBackground, updaterOf, type Wait } from './critical-path.js';
import { schedulingOf } from './scheduling.js';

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

/** Who scheduled a slice, or the event that it listened for. */
function entryLinks(analysis: Analysis, ref: SliceRef): Link[] {
  const scheduling = schedulingOf(analysis, ref);
  return scheduling ? [{ type: 'scheduled', scheduling }] : listenerOf(ref);
}

/** The code that asked a UI framework for an update, given a slice of its task. */
export function updateLink(analysis: Analysis, { thread, slice }: SliceRef): Link[] {
  const by = callerInTask(analysis, thread, thread.slices.start[slice]);
  return by ? [{ type: 'update', by }] : [];
}

/** A hotspot, after what made it run. */
export function scheduledWork(analysis: Analysis, hotspot: Hotspot): Link[] {
  const updater = updaterOf(analysis, hotspot.ref);
  const entry = entryLinks(analysis, updater ?? hotspot.ref);
  return [...entry, ...(updater && entry.length > 0 ? updateLink(analysis, updater) : []), workLink(hotspot)];
}

/** The code that took the last step of a chain for which any is known. */
export const lastAuthorIn = (chain: readonly Link[]): Caller | undefined =>
  chain
    .map((link) => (link.type === 'scheduled' ? link.scheduling.by : 'by' in link ? link.by : undefined))
    .findLast((author) => author !== undefined);
