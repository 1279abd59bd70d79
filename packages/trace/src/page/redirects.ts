import type { EventTable } from '../model.js';
import { firstIndex } from '../search.js';
import type { Micros } from '../units.js';
import { asText } from './fields.js';
import type { NetworkRequest } from './model.js';

/** How long before its first request a navigation may have been announced. */
const ANNOUNCEMENT_LEAD = 1_000_000;

const isOriginOnly = (url: string) => /^https?:\/\/[^/]+\/$/.test(url);

/**
 * Chrome tells a renderer only the origins that its document was redirected through. The browser's
 * navigation events, where they were recorded, name each full URL just before it is requested.
 */
export function redirectReader(
  events: EventTable,
): (
  urls: readonly string[],
  hopStarts: readonly Micros[],
  isDocument: boolean,
) => NetworkRequest['redirects'] {
  const announcements = events.named('WillRedirectRequest', 'NavigationStartToNavigationCommitSent');

  function fullUrl(origin: string, after: number, until: Micros): string {
    const next = firstIndex(announcements.length, (index) => events.start[announcements[index]] > until);
    for (let index = next - 1; index >= 0 && events.start[announcements[index]] > after; index--) {
      const args = events.args<{ url: string; page_load: { url: string } }>(announcements[index]);
      const url = asText(args.url ?? args.page_load?.url);
      if (url.startsWith(origin)) return url;
    }
    return origin;
  }

  return (urls, hopStarts, isDocument) =>
    hopStarts.slice(0, -1).map((start, hop) => {
      // Old versions report the hops but only the last URL.
      const url = hop < urls.length - 1 ? urls[hop] : '';
      const after = hopStarts[hop - 1] ?? start - ANNOUNCEMENT_LEAD;
      return {
        url: isDocument && isOriginOnly(url) ? fullUrl(url, after, start) : url,
        start,
        end: hopStarts[hop + 1],
      };
    });
}
