import {
  type Micros,
  micros,
  type NetworkRequest,
  overlap,
  type SliceRef,
  type Thread,
  type TimeRange,
} from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import { timeByEntity } from '../../attribution/totals.js';
import { cached } from '../../cached.js';
import type { Entity } from '../../entities/entities.js';

export interface EntityCost {
  readonly entity: Entity;
  /** Its scripts' own time, with the built-ins, layout and garbage collection that ran under them. */
  readonly mainThreadTime: Micros;
  /** The task in which it spent the most. */
  readonly worstTask: SliceRef | undefined;
  readonly transferBytes: number;
  /** Largest first. */
  readonly requests: readonly NetworkRequest[];
}

interface Tally {
  time: number;
  worstTime: number;
  worstTask?: SliceRef;
  requests: NetworkRequest[];
}

const shownIn = ({ trace }: Analysis, window: TimeRange) =>
  trace.page.navigations.filter((navigation) => overlap(navigation, window) > 0);

export const requestsIn = (analysis: Analysis, window: TimeRange): NetworkRequest[] =>
  [...new Set(shownIn(analysis, window).flatMap(({ requests }) => requests))].filter(
    ({ start, end }) => start <= window.end && end > window.start,
  );

/**
 * What each entity, the page's own too, cost in a window: the most main-thread time first, then the most
 * bytes. Time is the page's main thread's unless `thread` names another.
 */
export function thirdPartySummary(analysis: Analysis, window: TimeRange, thread?: Thread): EntityCost[] {
  const tallies = new Map<Entity, Tally>();
  const tallyOf = (entity: Entity) =>
    cached(tallies, entity, (): Tally => ({ time: 0, worstTime: 0, requests: [] }));

  const shown = shownIn(analysis, window);
  for (const each of new Set(thread ? [thread] : shown.flatMap(({ mainThread }) => mainThread ?? []))) {
    for (const { key, time, worstTime, worstTask } of timeByEntity(analysis, each, window)) {
      if (time === 0) continue;
      const tally = tallyOf(key);
      tally.time += time;
      if (worstTime > tally.worstTime) Object.assign(tally, { worstTime, worstTask });
    }
  }
  for (const request of requestsIn(analysis, window)) {
    const entity = analysis.entities.of(request.url);
    if (entity) tallyOf(entity).requests.push(request);
  }

  return [...tallies]
    .map(([entity, { time, worstTask, requests }]) => ({
      entity,
      mainThreadTime: micros(time),
      worstTask,
      transferBytes: requests.reduce((total, request) => total + request.transferBytes, 0),
      requests: requests.sort((a, b) => b.transferBytes - a.transferBytes),
    }))
    .sort((a, b) => b.mainThreadTime - a.mainThreadTime || b.transferBytes - a.transferBytes);
}
