import type { NetworkRequest } from '@tracebrief/trace';
import { findByKey } from '@tracebrief/trace';
import { findInsightName, findNavigation } from './insights/index.js';
import { summary } from './summary/index.js';
import { bareKey, LookupError, matchUrl, ms, quoted, requestLabel, urlLabel } from './text/index.js';
import { annotationTree, taskTree } from './trees/index.js';
import type { Focus, ReplyPart, Session } from './types.js';

const MAX_CANDIDATES = 5;

function findRequest(session: Session, keyOrUrl: string): NetworkRequest {
  const { trace } = session.analysis;
  const found = findByKey(trace, bareKey(keyOrUrl));
  if (found?.type === 'request') return found.request;
  const matches = found || /^r\d+$/.test(keyOrUrl) ? [] : matchUrl(session, trace.page.requests, keyOrUrl);
  const wanted = quoted(session, keyOrUrl);
  if (matches.length === 0) {
    throw new LookupError(`No request has the key or URL ${wanted}. getNetworkTrackSummary lists them.`);
  }
  if (matches.some(({ url }) => url !== matches[0].url)) {
    const labels = matches.slice(0, MAX_CANDIDATES).map((request) => requestLabel(session, request));
    throw new LookupError(`${matches.length} requests match ${wanted}. Give one key: ${labels.join(', ')}`);
  }
  // A URL that was fetched more than once is being asked about for its slowest fetch.
  return matches.reduce((a, b) => (b.end - b.start > a.end - a.start ? b : a));
}

/** Undefined where there is no choice to tell of. */
function navigationLabel(session: Session, index: number | undefined): string | undefined {
  if (index === undefined) return undefined;
  const { url } = findNavigation(session, index);
  if (session.analysis.trace.page.navigations.length === 1) return undefined;
  return `navigation ${index}${url && ` (${urlLabel(session, url)})`}`;
}

/** What a model is sent first, by what the user is looking at. */
export function openingContext(session: Session, focus: Focus): ReplyPart[] {
  switch (focus.type) {
    case 'trace': {
      const chosen = navigationLabel(session, focus.navigation);
      return [...summary(session), chosen && `The user has ${chosen} on screen.`];
    }
    case 'insight': {
      const name = findInsightName(session, focus.name);
      const chosen = navigationLabel(session, focus.navigation);
      return [...summary(session), `The user selected the insight ${name}${chosen ? ` in ${chosen}` : ''}.`];
    }
    case 'task':
      // The tree needs the room, and may be of other code than the first finding's.
      return [...summary(session, { withSource: false }), ...taskTree(session, focus.key)];
    case 'request': {
      const request = findRequest(session, focus.key);
      const label = requestLabel(session, request);
      return [...summary(session), `The user selected the request ${label}, sent at ${ms(request.start)}.`];
    }
    case 'annotation':
      return annotationTree(session, focus.key);
  }
}
