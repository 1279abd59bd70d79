import type { EventId, TimeRange } from '@tracebrief/trace';
import { asList, asNumber, asText } from '@tracebrief/trace/internal';
import type { Analysis } from '../../analysis.js';

/** A CSS animation or transition, or one from a script. It starts before its delay, not after it. */
export interface Animation extends TimeRange {
  readonly event: EventId;
  /** Of its keyframes or, for a transition, its property. */
  readonly name: string;
  readonly nodeId: number | undefined;
  readonly nodeName: string | undefined;
  /** The compositor could not take it over, so every frame of it needs the main thread. */
  readonly isOnMainThread: boolean;
  /** The CSS properties that kept it there. Empty if it was for another reason. */
  readonly properties: readonly string[];
}

interface AnimationData {
  displayName: string;
  name: string;
  nodeId: number;
  nodeName: string;
  compositeFailed: number;
  unsupportedProperties: string[];
}

function readAnimations({ trace }: Analysis): Animation[] {
  const { events } = trace;
  const all: Animation[] = [];
  const running = new Map<string, Animation>();
  for (const event of events.named('Animation')) {
    const id = `${events.thread(event).pid} ${events.joinId(event)}`;
    const data = events.args<{ data: AnimationData }>(event).data ?? {};
    const phase = events.phase(event);
    if (phase === 'b') {
      all.push({
        event,
        name: asText(data.displayName) || asText(data.name),
        nodeId: asNumber(data.nodeId),
        nodeName: asText(data.nodeName) || undefined,
        start: events.start[event],
        end: trace.bounds.end,
        isOnMainThread: false,
        properties: [],
      });
      running.set(id, all[all.length - 1]);
    }
    const animation = running.get(id);
    if (animation && asNumber(data.compositeFailed))
      Object.assign(animation, {
        isOnMainThread: true,
        properties: asList(data.unsupportedProperties).map(asText),
      });
    if (animation && phase === 'e') {
      Object.assign(animation, { end: events.start[event] });
      running.delete(id);
    }
  }
  return all;
}

/** In order of their starts. */
export const animationsOf = (analysis: Analysis): readonly Animation[] => analysis.memo(readAnimations);

export const mainThreadAnimations = (analysis: Analysis): Animation[] =>
  animationsOf(analysis).filter(({ isOnMainThread }) => isOnMainThread);
