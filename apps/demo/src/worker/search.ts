import { search } from '@tracebrief/analysis';
import type { Session } from '@tracebrief/assistant';
import { shortText, shortUrl } from '@tracebrief/assistant/internal';
import { sliceKey } from '@tracebrief/trace';
import { frameName } from './flame.js';
import { trackOf } from './timings.js';

/** Of each kind. More than a person steps through, and few enough to name while they type. */
const MAX_HITS = 40;

export interface Hit {
  /** Of its longest occurrence. */
  readonly key: string;
  readonly name: string;
  readonly place: string;
  readonly time: number;
  readonly count: number;
}

const group = <Item>(title: string, items: readonly Item[], hitOf: (item: Item) => Hit) => ({
  title,
  count: items.length,
  hits: items.slice(0, MAX_HITS).map(hitOf),
});

/** What holds every word of a query, in any case: by kind, and the longest first. */
export function searchTrace(session: Session, query: string) {
  const words = query.toLowerCase().split(/\s+/);
  const matches = (texts: readonly string[]) => {
    const text = texts.join('\n').toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const { frames, requests, timings } = search(session.analysis, matches, session.analysis.trace.bounds);
  const groups = [
    group('Functions and events', frames, ({ frame, longest, total, calls }) => ({
      ...frameName(session, frame),
      key: sliceKey(longest),
      time: total,
      count: calls,
    })),
    group('Requests', requests, ({ key, url, resourceType, start, end }) => ({
      key,
      name: shortUrl(session, url),
      place: resourceType,
      time: end - start,
      count: 1,
    })),
    group('Timings', timings, ({ longest, total, count }) => ({
      key: longest.key,
      name: shortText(session, longest.name),
      place: trackOf(longest),
      time: total,
      count,
    })),
  ];
  return { query, groups: groups.filter(({ count }) => count > 0) };
}
