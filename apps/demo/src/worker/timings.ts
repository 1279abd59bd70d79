import type { Session } from '@tracebrief/assistant';
import { shortText } from '@tracebrief/assistant/internal';
import type { Page, UserTiming } from '@tracebrief/trace';
import { packRows } from '../timeline/rows.js';
import { spanOf } from './place.js';

export type Timings = ReturnType<typeof timingsOn>;

const NO_TRACK = 'User timings';

export const trackOf = ({ track, trackGroup }: UserTiming): string =>
  track ? [trackGroup, track].filter(Boolean).join(' · ') : NO_TRACK;

/** The page's own marks and measures first, then each custom track. */
export function timingTracks({ userTimings }: Page) {
  const counts = new Map([[NO_TRACK, 0]]);
  for (const track of userTimings.map(trackOf)) counts.set(track, (counts.get(track) ?? 0) + 1);
  return [...counts].filter(([, count]) => count > 0).map(([name, count]) => ({ name, count }));
}

/** One track in rows. Of two that start together the longer is above, as a caller is. */
export function timingsOn(session: Session, track: string) {
  const items = session.analysis.trace.page.userTimings
    .filter((timing) => trackOf(timing) === track)
    .sort((a, b) => a.start - b.start || b.end - a.end)
    .map((timing) => ({ ...spanOf(timing), key: timing.key, name: shortText(session, timing.name) }));
  return { track, items, rows: packRows(items) };
}
