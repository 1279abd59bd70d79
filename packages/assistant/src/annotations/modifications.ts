import { type EventId, micros, type TimeRange, type Trace, type TraceInput } from '@tracebrief/trace';
import { asList, asText, withMetadataField } from '@tracebrief/trace/internal';

/** DevTools' record of what a user changed in the Performance panel. */
interface Modifications {
  entriesModifications: object;
  initialBreadcrumb: object;
  annotations: {
    entryLabels: { entry: string; label: string }[];
    labelledTimeRanges: { bounds: { min: number; max: number }; label: string }[];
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

export interface RangeLabel extends TimeRange {
  readonly label: string;
}

/** The labels that a file holds on ranges of time. */
export const rangeLabelsOf = (trace: Trace): RangeLabel[] =>
  asList(modificationsOf(trace)?.annotations?.labelledTimeRanges).flatMap(({ bounds, label }) => {
    const [start, end] = [bounds?.min, bounds?.max].map((time) => micros(Number(time) - trace.origin));
    return start <= end ? { start, end, label: asText(label) } : [];
  });

/** DevTools' record with these labels alone, opened on `shown`. It expects every one of these fields. */
export function modifications(
  { origin, bounds }: Trace,
  { labels, ranges = [] }: { labels: readonly Label[]; ranges?: readonly RangeLabel[] },
  shown?: TimeRange,
): Modifications {
  const windowOf = ({ start, end }: TimeRange) => ({
    min: origin + start,
    max: origin + end,
    range: end - start,
  });
  return {
    entriesModifications: { hiddenEntries: [], expandableEntries: [] },
    initialBreadcrumb: {
      window: windowOf(bounds),
      child: shown ? { window: windowOf(shown), child: null } : null,
    },
    annotations: {
      entryLabels: labels.map(({ event, label }) => ({ entry: entryOf(event), label })),
      labelledTimeRanges: ranges.map((range) => ({ bounds: windowOf(range), label: range.label })),
      linksBetweenEntries: [],
    },
  };
}

/** The JSON of a trace with more entry labels. `input` is the file that `trace` was read from, once again. */
export function withLabels(
  input: TraceInput,
  trace: Trace,
  labels: readonly Label[],
): AsyncGenerator<Uint8Array> {
  const known = modificationsOf(trace);
  const annotations = objectOr(known?.annotations);
  const added = modifications(trace, { labels });
  return withMetadataField(input, trace.layout, 'modifications', {
    ...added,
    ...known,
    annotations: {
      ...added.annotations,
      ...annotations,
      entryLabels: [...asList(annotations?.entryLabels), ...added.annotations.entryLabels],
    },
  });
}
