import { micros, type TimeRange, toMs } from '@tracebrief/trace';
import { type Label, modifications } from '../annotations/modifications.js';
import { diagnose, type FindingReport } from '../findings/index.js';
import { LookupError, plural } from '../text/index.js';
import { windowOf } from '../tracks/window.js';
import type { Session } from '../types.js';
import { modelEvents, selectedEvents } from './events.js';
import { createFieldFilter } from './fields.js';
import { exportedLabels, windowOfFinding } from './labels.js';
import { cpuProfile } from './profiles.js';
import { type Choice, selectEvents, withWholeTasks } from './selection.js';
import { sourceMetadata } from './sources.js';

export interface ExportOptions {
  /** Keeps only the work and requests of this time, in milliseconds from the start of the recording. */
  readonly window?: { readonly startMs?: number; readonly endMs?: number };
  /** As `window`, for the time of one finding. They count from 1, in the order of `diagnose`. */
  readonly finding?: number;
  /** Keeps the filmstrip, which cannot be redacted. The trace must have been read with `screenshots: true`. */
  readonly screenshots?: boolean;
  /** Keeps the scripts, documents, stylesheets and source maps that the trace holds, redacted. */
  readonly sources?: boolean;
  /** Labels to add to the file's own and the findings'. */
  readonly labels?: readonly Label[];
}

/** How the recording was made, and what real users measured. */
const METADATA =
  'source startTime dataOrigin cpuThrottling networkThrottling networkThrottlingConditions emulatedDeviceTitle emulatedDevice hostDPR hardwareConcurrency cutShort cutTo landedElsewhere cruxFieldData';
/** A finding is shown with this share of its length before and after it. */
const MARGIN = 0.1;
/** Few enough to be written while they are still young to the garbage collector. */
const BATCH_EVENTS = 500;

function chosenWindow(
  session: Session,
  findings: readonly FindingReport[],
  { window, finding }: ExportOptions,
): TimeRange | undefined {
  if (finding === undefined) return window && windowOf(session, window);
  if (!findings[finding - 1])
    throw new LookupError(
      `There is no finding ${finding}: the diagnosis has ${plural(findings.length, 'finding')}.`,
    );
  const { start, end } = windowOfFinding(findings[finding - 1]);
  const margin = Math.max(1000, Math.round((end - start) * MARGIN));
  return {
    start: micros(Math.max(0, start - margin)),
    end: micros(Math.min(session.analysis.trace.bounds.end, end + margin)),
  };
}

function* traceJson(
  session: Session,
  findings: readonly FindingReport[],
  choice: Choice,
  own: readonly Label[],
): Generator<string> {
  const { trace } = session.analysis;
  const { window, sources } = choice;
  const filter = createFieldFilter(session);
  const kept = selectEvents(trace, choice);
  const isIncomplete = trace.diagnostics.some(({ code }) => code === 'data-loss' || code === 'truncated');
  const metadata = {
    // DevTools looks for this field in the first bytes of a file.
    enhancedTraceVersion: sources
      ? Number(trace.metadata.field('enhancedTraceVersion')) || undefined
      : undefined,
    ...filter.keep(Object.fromEntries(METADATA.split(' ').map((name) => [name, trace.metadata.field(name)]))),
    ...(window && { cutTo: { startMs: toMs(window.start), endMs: toMs(window.end) } }),
    dataLossOccurred: isIncomplete || undefined,
    modifications: modifications(trace, exportedLabels(session, findings, own, kept, window), window),
    ...(sources && sourceMetadata(session, filter)),
  };
  yield `{"metadata":${JSON.stringify(metadata)},\n"traceEvents":[\n`;
  let batch: string[] = [];
  for (const events of [selectedEvents(session, filter, kept), modelEvents(session, filter, kept, choice)]) {
    for (const event of events) {
      if (batch.length === BATCH_EVENTS) {
        yield `${batch.join(',\n')},\n`;
        batch = [];
      }
      batch.push(event);
    }
  }
  yield `${batch.join(',\n')}\n]}\n`;
}

function* encoded(texts: Iterable<string>): Generator<Uint8Array<ArrayBuffer>> {
  const encoder = new TextEncoder();
  for (const text of texts) yield encoder.encode(text);
}

/**
 * The JSON of a small copy of a trace for someone else, in chunks. It is redacted whether or not `given` is.
 * A .cpuprofile stays one. Throws a `LookupError` for a window or a finding that the trace does not have.
 */
export function exportTrace(given: Session, options: ExportOptions = {}): Iterable<Uint8Array<ArrayBuffer>> {
  const session = given.fork({ redact: true });
  const { trace } = session.analysis;
  const { screenshots = false, sources = false, labels = [] } = options;
  const { findings } = diagnose(session);
  const chosen = chosenWindow(session, findings, options);
  const window = chosen && withWholeTasks(trace, chosen);
  if (trace.events.count === 0 && trace.threads.length === 1)
    return encoded([JSON.stringify(cpuProfile(session, trace.threads[0], window))]);
  return encoded(traceJson(session, findings, { window, screenshots, sources }, labels));
}
