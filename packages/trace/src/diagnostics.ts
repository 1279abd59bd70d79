import { type Diagnostic, NONE, type SampleTable } from './model.js';
import { asNumber } from './page/fields.js';
import type { Trace } from './trace.js';

/** Perfetto's counters, which Chrome puts in the metadata of a trace that it exports itself. */
interface TraceStats {
  traced_buf: { chunks_discarded: number; chunks_overwritten: number; trace_writer_packet_loss: number }[];
}

const FEW_SAMPLES = 100;

function lostData({ events, metadata }: Omit<Trace, 'diagnostics'>): boolean {
  const buffers = metadata.field<TraceStats>('trace_processor_stats')?.traced_buf;
  return (
    metadata.field<boolean>('dataLossOccurred') === true ||
    events.named('trace_buffer_overflowed').length > 0 ||
    (Array.isArray(buffers) &&
      buffers.some(
        (buffer) =>
          buffer?.chunks_discarded || buffer?.chunks_overwritten || buffer?.trace_writer_packet_loss,
      ))
  );
}

/** What `tracebrief record` lists in `metadata.cutShort` when it has to stop before the page is done. */
const PENDING = {
  load: 'it was still loading',
  requests: 'requests were under way',
  work: 'the main thread was busy',
  paints: 'content was still being painted',
  animations: 'animations were running',
};

function cutShort({ metadata }: Omit<Trace, 'diagnostics'>): Diagnostic[] {
  const listed = metadata.field<string[]>('cutShort');
  if (!Array.isArray(listed)) return [];
  const pending = Object.entries(PENDING).flatMap(([name, text]) => (listed.includes(name) ? text : []));
  const reason = pending.length > 0 ? ` (${pending.join(', ')})` : '';
  const message = `The recording stopped before the page was done${reason}, so LCP, CLS and blocking time may read too low.`;
  return [{ code: 'cut-short', message }];
}

/** `tracebrief export` notes the window that it was cut to. */
function excerpt({ metadata }: Omit<Trace, 'diagnostics'>): Diagnostic[] {
  const window = metadata.field<{ startMs: number; endMs: number }>('cutTo');
  const [start, end] = [asNumber(window?.startMs), asNumber(window?.endMs)];
  if (start === undefined || end === undefined) return [];
  const message = `This file is an excerpt: it holds the work and requests of ${Math.round(start)}-${Math.round(end)} ms only, so a vital outside that window cannot be explained.`;
  return [{ code: 'excerpt', message }];
}

/** Whether much of a profile's time lies in a few pauses of the sampler, each credited to the sample before it. */
function hasGaps({ count, time, frame }: SampleTable): boolean {
  const span = time[count - 1] - time[0];
  const longGap = Math.max(1e6, (span / count) * 20);
  let paused = 0;
  for (let sample = 1; sample < count; sample++) {
    const gap = time[sample] - time[sample - 1];
    if (gap > longGap && frame[sample - 1] !== NONE) paused += gap;
  }
  return paused > span / 5;
}

export function diagnosticsOf(
  trace: Omit<Trace, 'diagnostics'>,
  file: { cutOff: boolean; hasSamples: boolean; hasDamagedEvents(): boolean },
): Diagnostic[] {
  const found: Diagnostic[] = [];
  if (file.cutOff) {
    found.push({
      code: 'truncated',
      message: 'The file is cut off. Everything before the cut was read; the rest is missing.',
    });
  }
  if (lostData(trace)) {
    found.push({
      code: 'data-loss',
      message: 'The trace buffer filled up, so the recording lost events or ended early.',
    });
  }
  found.push(...cutShort(trace), ...excerpt(trace));
  if (trace.metadata.field<boolean>('landedElsewhere') === true) {
    found.push({
      code: 'other-page',
      message:
        "The page that was asked for led to another one, such as a login page. The figures are that page's.",
    });
  }
  if (trace.kind === 'page' && !file.hasSamples) {
    found.push({
      code: 'no-samples',
      message: 'No JavaScript samples: scripts and entry points show, inner functions do not.',
    });
  }
  if (trace.kind === 'profile' && trace.threads[0].samples.count < FEW_SAMPLES) {
    found.push({ code: 'few-samples', message: 'The profile has too few samples to support conclusions.' });
  }
  if (trace.kind === 'profile' && hasGaps(trace.threads[0].samples)) {
    found.push({
      code: 'sample-gaps',
      message:
        'The sampler paused for seconds at a time. Each pause counts for the function last seen, which may not have run throughout.',
    });
  }
  found.push(...trace.page.diagnostics);
  if (file.hasDamagedEvents())
    found.push({
      code: 'damaged-events',
      message: 'Some events have details that are not valid JSON, or impossible times. Those were left out.',
    });
  return found;
}
