import { bottomUp, busyTime } from '@tracebrief/analysis';
import { timingGroups } from '@tracebrief/analysis/internal';
import type { Section } from '@tracebrief/serialize';
import { hasProblem } from '../findings/index.js';
import { listSection, ms, plural } from '../text/index.js';
import { hotSection } from '../tracks/hot.js';
import { otherThreadsLine, threadLabel } from '../tracks/threads.js';
import { timingRow } from '../tracks/timings.js';
import type { Session } from '../types.js';

const HOT_ROWS = 10;
/** A problem's chain already ends at the function that matters. */
const HOT_ROWS_BESIDE_PROBLEM = 3;
const SPAN_ROWS = 5;

export function profileHeader(session: Session): string {
  const { kind, bounds, threads, events } = session.analysis.trace;
  const [thread] = threads;
  const what = kind === 'profile' ? 'CPU profile' : `Trace of ${plural(events.count, 'event')}`;
  if (!thread?.slices.count)
    return `${what}, ${ms(bounds.end)} recorded. No thread ran anything that took time.`;
  const who = threads.length > 1 ? `thread ${threadLabel(session, thread)} ` : '';
  const samples = thread.samples.count > 0 ? `, ${plural(thread.samples.count, 'sample')}` : '';
  return `${what}, ${ms(bounds.end)} recorded${samples}, ${who}busy ${ms(busyTime(thread, bounds))}`;
}

/** For a CPU profile or a trace of anything but a page: where the time went. */
export function hotSections(session: Session): Section[] {
  const { trace } = session.analysis;
  const { bounds, threads } = trace;
  const [thread] = threads;

  return [
    thread &&
      hotSection(session, bottomUp(thread, bounds), hasProblem(session) ? HOT_ROWS_BESIDE_PROBLEM : HOT_ROWS),
    listSection(session, {
      title: 'Longest spans and timings:',
      items: timingGroups(trace, () => true, bounds),
      maxRows: SPAN_ROWS,
      row: (group) => timingRow(session, group),
    }),
    thread && otherThreadsLine(session, thread, bounds),
  ];
}
