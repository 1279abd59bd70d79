import { type FindingReport, LookupError, type Session } from '@tracebrief/assistant';
import type { ChatFocus } from '@tracebrief/assistant/chat';
import { type CauseLines, causeLines, causesText, score, shortText } from '@tracebrief/assistant/internal';
import {
  findByKey,
  type Interaction,
  type Keyed,
  type LayoutShift,
  type UserTiming,
} from '@tracebrief/trace';
import type { Span } from '../timeline/rows.js';
import type { InsightDetails } from './insights.js';
import { navigationsDuring, spanOf } from './place.js';
import { requestDetails } from './request-details.js';
import { eventData, sliceDetails } from './slice-details.js';
import { trackOf } from './timings.js';

type KeyedDetails = ReturnType<typeof eventDetails>;
export type SliceDetails = Extract<KeyedDetails, { type: 'slice' }>;
export type EventDetails = Extract<KeyedDetails, { type: 'event' }>;
export type Details = (KeyedDetails | InsightDetails) & {
  /** Of the finding that led here. */
  readonly lines?: CauseLines;
};

/** What is shown of a request, an interaction, a shift or a timing. */
interface Described {
  readonly focus?: ChatFocus;
  readonly title: string;
  readonly span: Span;
  readonly thread?: number;
  /** Of a user timing. */
  readonly track?: string;
  readonly phases?: readonly { name: string; time: number }[];
  readonly fields?: readonly [name: string, text: string][];
  readonly data: string;
}

const interactionDetails = (session: Session, interaction: Interaction): Described => ({
  title: `${shortText(session, interaction.type)} interaction`,
  span: spanOf(interaction),
  thread: interaction.thread.index,
  phases: [
    { name: 'input delay', time: interaction.processingStart - interaction.start },
    { name: 'processing', time: interaction.processingEnd - interaction.processingStart },
    { name: 'presentation delay', time: interaction.end - interaction.processingEnd },
  ],
  data: eventData(session, interaction.event),
});

const box = ([x, y, width, height]: readonly number[]) =>
  width * height > 0 ? `${width}×${height} at ${x}, ${y}` : 'out of view';

const shiftDetails = (session: Session, shift: LayoutShift): Described => ({
  title: 'Layout shift',
  span: { start: shift.time, end: shift.time },
  thread: shift.thread.index,
  fields: [
    ['Score', score(shift.score)],
    [
      'Moved',
      shift.nodes
        .map(({ id, name, from, to }) => `${name ?? `Node ${id}`}: ${box(from)} → ${box(to)}`)
        .join('\n'),
    ],
  ],
  data: eventData(session, shift.event),
});

const timingDetails = (session: Session, timing: UserTiming): Described => ({
  title: shortText(session, timing.name),
  span: spanOf(timing),
  thread: session.analysis.trace.events.thread(timing.event).index,
  track: trackOf(timing),
  fields: [
    ['Kind', timing.kind],
    ['Track', trackOf(timing)],
    ['Detail', timing.detail ?? ''],
  ],
  data: eventData(session, timing.event),
});

function describe(session: Session, found: Exclude<Keyed, { type: 'slice' }>): Described {
  switch (found.type) {
    case 'request':
      return requestDetails(session, found.request);
    case 'interaction':
      return interactionDetails(session, found.interaction);
    case 'layoutShift':
      return shiftDetails(session, found.layoutShift);
    case 'userTiming':
      return timingDetails(session, found.userTiming);
  }
}

/** A question about an interaction, a shift or a timing is about what ran then, if anything did. */
function focusDuring(session: Session, key: string): ChatFocus {
  try {
    session.fork().brief({ type: 'annotation', key });
    return { type: 'task', key };
  } catch (error) {
    if (error instanceof LookupError) return { type: 'trace' };
    throw error;
  }
}

export function lookUp({ analysis }: Session, key: string): Keyed {
  const found = findByKey(analysis.trace, key);
  if (!found) throw new LookupError(`No event in this trace has the key ${key}.`);
  return found;
}

export function eventDetails(session: Session, key: string) {
  const found = lookUp(session, key);
  if (found.type === 'slice') {
    const details = sliceDetails(session, found);
    return { type: 'slice' as const, ...details, navigations: navigationsDuring(session, details.span) };
  }
  const details = describe(session, found);
  return {
    type: 'event' as const,
    ...details,
    key,
    focus: details.focus ?? focusDuring(session, key),
    navigations: navigationsDuring(session, details.span),
    causes: causesText(session, found),
  };
}

/** The event that a finding ends at, with the line to look at. */
export function causeDetails(session: Session, key: string, finding: FindingReport): Details {
  return { ...eventDetails(session, key), lines: causeLines(session, finding) };
}
