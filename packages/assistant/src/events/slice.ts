import { bottomUp } from '@tracebrief/analysis';
import type { Section } from '@tracebrief/serialize';
import { type EventId, NONE, type SliceRef, sliceRange } from '@tracebrief/trace';
import { callSites } from '@tracebrief/trace/internal';
import { functionLabel, identifier, ms, msRange, sliceLabel } from '../text/index.js';
import { busyText, hotSection } from '../tracks/hot.js';
import { threadLabel } from '../tracks/threads.js';
import type { Session } from '../types.js';
import { allCallersLine, callersLine } from './callers.js';

const HOT_ROWS = 5;
const MAX_DETAILS = 10;
const MAX_STACK = 3;
/** Ids and positions mean nothing to a reader, or are in the event's label already. */
const NOISE = /(^id|Id|ID|Number|Time|frame|isolate|MainFrame)$/;
/** Any other text in `args` could be the user's data. */
const TEXT_FIELDS = new Set(['type', 'reason', 'nodeName', 'priority']);

type Fields = Record<string, unknown>;
type Args = Fields & Record<'data' | 'beginData' | 'endData', Fields & { stackTrace: [] }>;

/** So that a reply does not depend on the order in which a file has its keys. */
const sortedEntries = (fields: Fields) => Object.entries(fields).sort(([a], [b]) => (a < b ? -1 : 1));

function argLines(session: Session, event: EventId): Section[] {
  const args = session.analysis.trace.events.args<Args>(event);
  const details = [args, args.data, args.beginData, args.endData]
    .flatMap((fields) => (typeof fields === 'object' ? sortedEntries(fields ?? {}) : []))
    .filter(([name]) => !NOISE.test(name))
    .flatMap(([name, value]) => {
      const isText = typeof value === 'string' && TEXT_FIELDS.has(name);
      if (!isText && typeof value !== 'number' && value !== true) return [];
      return `${identifier(session, name)} ${isText ? identifier(session, value) : value}`;
    });
  const stack = callSites(args.beginData?.stackTrace ?? args.data?.stackTrace).slice(0, MAX_STACK);
  return [
    details.length > 0 ? `Details: ${details.slice(0, MAX_DETAILS).join(', ')}` : undefined,
    stack.length > 0
      ? `Triggered at: ${stack.map((site) => functionLabel(session, site)).join(' < ')}`
      : undefined,
  ];
}

export function sliceSections(session: Session, ref: SliceRef): Section[] {
  const { thread, slice } = ref;
  const { duration, self, event: events, subtreeEnd } = thread.slices;
  const range = sliceRange(thread.slices, slice);
  const event = events[slice];
  const costs = subtreeEnd[slice] > slice + 1 ? bottomUp(thread, range) : [];
  return [
    `Call ${sliceLabel(session, ref)}: ${ms(duration[slice])}, ${ms(self[slice])} self, at ${msRange(range)} on thread ${threadLabel(session, thread)}`,
    callersLine(session, ref),
    allCallersLine(session, ref),
    ...(event === NONE ? [] : argLines(session, event)),
    costs.length > 0 && session.analysis.trace.kind !== 'generic'
      ? `Inside: ${busyText(session, costs)}`
      : undefined,
    hotSection(session, costs, HOT_ROWS),
  ];
}
