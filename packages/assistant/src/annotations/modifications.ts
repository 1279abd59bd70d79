import { asList, type EventId, type Trace, type TraceInput, withMetadataField } from '@tracebrief/trace';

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

/** Whether the file has a label on an event. DevTools shows one at most. */
export const hasLabel = (trace: Trace, event: EventId): boolean =>
  asList(modificationsOf(trace)?.annotations?.entryLabels).some((label) => label?.entry === entryOf(event));

/** The JSON of a trace with more entry labels. `input` is the file that `trace` was read from, once again. */
export function withLabels(
  input: TraceInput,
  trace: Trace,
  labels: readonly { readonly event: EventId; readonly label: string }[],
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
