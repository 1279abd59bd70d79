import { asList, asNumber, asText, type EventId, type Micros, type TimeRange } from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';

/** An animation that the compositor could not take over, so that every frame of it needs the main thread. */
export interface MainThreadAnimation extends TimeRange {
  readonly event: EventId;
  readonly name: string;
  readonly nodeName: string | undefined;
  /** The CSS properties that kept it there. Empty if it was for another reason. */
  readonly properties: readonly string[];
}

interface AnimationData {
  displayName: string;
  name: string;
  nodeName: string;
  compositeFailed: number;
  unsupportedProperties: string[];
}

export function mainThreadAnimations({ trace }: Analysis): MainThreadAnimation[] {
  const { events } = trace;
  const running = new Map<
    string,
    Omit<MainThreadAnimation, 'end' | 'properties'> & { end: Micros; properties: string[] }
  >();
  const failed = new Set<MainThreadAnimation>();
  for (const event of events.named('Animation')) {
    const id = `${events.thread(event).pid} ${events.joinId(event)}`;
    const data = events.args<{ data: AnimationData }>(event).data ?? {};
    const phase = events.phase(event);
    if (phase === 'b') {
      const name = asText(data.displayName) || asText(data.name);
      const nodeName = asText(data.nodeName) || undefined;
      running.set(id, {
        event,
        name,
        nodeName,
        start: events.start[event],
        end: trace.bounds.end,
        properties: [],
      });
    }
    const animation = running.get(id);
    if (animation && asNumber(data.compositeFailed)) {
      animation.properties = asList(data.unsupportedProperties).map(asText);
      failed.add(animation);
    }
    if (animation && phase === 'e') {
      animation.end = events.start[event];
      running.delete(id);
    }
  }
  return [...failed];
}
