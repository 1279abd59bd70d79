import { LookupError, type Session } from '@tracebrief/assistant';
import { labelsOf, labelTarget } from '@tracebrief/assistant/annotations';
import { type EventId, sliceOfEvent, type Trace } from '@tracebrief/trace';
import { placeOf, type SlicePlace } from './place.js';

export interface Label extends SlicePlace {
  readonly text: string;
}

/** Those that DevTools, `annotate` or an export wrote into the file, one for a slice. */
export function heldLabels(trace: Trace): Label[] {
  const labels = labelsOf(trace).flatMap(({ event, label }) => {
    const ref = sliceOfEvent(trace, event);
    return ref ? { ...placeOf(ref), text: label } : [];
  });
  return [...new Map(labels.map((label) => [label.key, label])).values()];
}

/** Labels as a file holds them: on events, and one on each. A CPU profile has no events to put them on. */
export function eventLabels(session: Session, labels: readonly Label[]) {
  const texts = new Map<EventId, string[]>();
  for (const { key, text } of labels) {
    try {
      const { event } = labelTarget(session, key);
      texts.set(event, [...(texts.get(event) ?? []), text]);
    } catch (error) {
      if (!(error instanceof LookupError)) throw error;
    }
  }
  return [...texts].map(([event, all]) => ({ event, label: all.join('; ') }));
}
