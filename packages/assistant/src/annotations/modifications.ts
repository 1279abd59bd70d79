import {
  asList,
  asText,
  type EventId,
  type Trace,
  type TraceInput,
  withMetadataField,
} from '@tracebrief/trace';

/** DevTools' record of what a user changed in the Performance panel. */
interface Modifications {
  entriesModifications: object;
  initialBreadcrumb: object;
  annotations: {
    entryLabels: { entry: string; label: string }[];
    labelledTimeRanges: unknown[];
    linksBetweenEntries: unknown[];
  };
}

const entryOf = (event: EventId) => `r-${event}`;
const objectOr = <Value>(value: Value) =>
  value && typeof value === 'object' && !Array.isArray(value) ? value : undefined;
const modificationsOf = (trace: Trace) => objectOr(trace.metadata.field<Modifications>('modifications'));

/** A label on an event of the file. DevTools shows one at most on each. */
export interface Label {
  readonly event: EventId;
  readonly label: string;
}

/** The labels that a file holds on its events. */
export const labelsOf = (trace: Trace): Label[] =>
  asList(modificationsOf(trace)?.annotations?.entryLabels).flatMap((held) => {
    const event = Number(/^r-(\d+)$/.exec(asText(held?.entry))?.[1]) as EventId;
    return event < trace.events.count ? { event, label: asText(held.label) } : [];
  });

/** Whether the file has a label on an event. */
export const hasLabel = (trace: Trace, event: EventId): boolean =>
  labelsOf(trace).some((label) => label.event === event);

/** The JSON of a trace with more entry labels. `input` is the file that `trace` was read from, once again. */
export function withLabels(
  input: TraceInput,
  trace: Trace,
  labels: readonly Label[],
): AsyncGenerator<Uint8Array> {
  const known = modificationsOf(trace);
  const annotations = objectOr(known?.annotations);
  const { origin, bounds } = trace;
  const window = { min: origin, max: origin + bounds.end, range: bounds.end };
  return withMetadataField(input, trace.layout, 'modifications', {
    // DevTools expects every one of these fields once there are modifications at all.
    entriesModifications: { hiddenEntries: [], expandableEntries: [] },
    initialBreadcrumb: { window, child: null },
    ...known,
    annotations: {
      labelledTimeRanges: [],
      linksBetweenEntries: [],
      ...annotations,
      entryLabels: [
        ...asList(annotations?.entryLabels),
        ...labels.map(({ event, label }) => ({ entry: entryOf(event), label })),
      ],
    },
  });
}
