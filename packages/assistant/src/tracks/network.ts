import { touches } from '@tracebrief/analysis/internal';
import { type Column, fitTable, TABLE_LEGEND } from '@tracebrief/serialize';
import type { NetworkRequest } from '@tracebrief/trace';
import { bytes, kbValue, msRange, msValue, plural, shortText, shortUrl, sum } from '../text/index.js';
import type { ReplyPart, Session } from '../types.js';
import { relatedInsightsLine, type WindowArgs, windowOf } from './window.js';

const LEGEND = `Requests: start and total are ms, wait is the ms until the first byte, by is the request that led to it. ${TABLE_LEGEND}`;
/** A phase is named in a row when it is this long and this much of the request. */
const NOTABLE_TIME = 50_000;
const NOTABLE_SHARE = 0.2;

const durationOf = ({ start, end }: NetworkRequest) => end - start;
const wholeMs = (time: number) => Math.round(time / 1000);

export const requestFlags = (request: NetworkRequest): string[] =>
  Object.entries({
    'render-blocking': request.renderBlocking,
    failed: request.failed,
    unfinished: !request.finished && !request.failed,
    cached: request.fromCache,
    'service worker': request.fromServiceWorker,
    preload: request.isLinkPreload,
  }).flatMap(([flag, isSet]) => (isSet ? flag : []));

function notes(session: Session, request: NetworkRequest, isLcp: boolean): string {
  const { redirects, queueing, connecting, mainThread } = request.phases;
  const slowPhases = Object.entries({ redirects, queued: queueing, connecting, 'main thread': mainThread })
    .filter(([, time]) => time >= Math.max(NOTABLE_TIME, durationOf(request) * NOTABLE_SHARE))
    .map(([phase, time]) => `${phase} ${msValue(time)}`);
  const method = request.method === 'GET' ? '' : shortText(session, request.method);
  return [isLcp && 'LCP', method, ...requestFlags(request), ...slowPhases].filter(Boolean).join(', ');
}

/** Requests as a table in time order. Where not all fit, those that hold up the page and the slowest stay. */
export function requestTable(session: Session, requests: readonly NetworkRequest[]): ReplyPart[] {
  if (requests.length === 0) return [];
  const { navigations } = session.analysis.trace.page;
  const lcpRequests = new Set(navigations.map(({ lcp }) => lcp?.request));
  const documents = new Set(navigations.map(({ document }) => document));
  const isVital = (request: NetworkRequest) =>
    Number(request.renderBlocking || lcpRequests.has(request) || documents.has(request));

  const columns: Column<NetworkRequest>[] = [
    { name: 'key', cell: ({ key }) => key },
    { name: 'url', cell: ({ url }) => shortUrl(session, url), isUrl: true },
    { name: 'start', cell: ({ start }) => wholeMs(start) },
    { name: 'total', cell: (request) => wholeMs(durationOf(request)) },
    { name: 'wait', cell: ({ phases }) => wholeMs(phases.waiting) },
    { name: 'kB', cell: ({ transferBytes }) => Number(kbValue(transferBytes)) },
    { name: 'type', cell: ({ resourceType, mimeType }) => shortText(session, resourceType || mimeType) },
    { name: 'priority', cell: ({ priority }) => shortText(session, priority) },
    { name: 'by', cell: ({ initiator }) => initiator.request?.key ?? '-' },
    { name: 'status', cell: ({ status }) => String(status ?? '-') },
    { name: 'notes', cell: (request) => notes(session, request, lcpRequests.has(request)) },
  ];
  const table = {
    columns,
    items: requests.toSorted((a, b) => isVital(b) - isVital(a) || durationOf(b) - durationOf(a)),
    order: (a: NetworkRequest, b: NetworkRequest) => a.start - b.start,
    rest(hidden: readonly NetworkRequest[]) {
      const start = hidden.reduce((first, request) => Math.min(first, request.start), Infinity);
      const end = hidden.reduce((last, request) => Math.max(last, request.end), -Infinity);
      const size = bytes(sum(hidden, ({ transferBytes }) => transferBytes));
      return `+${hidden.length} more, ${size}, in ${msRange({ start, end })}: ask for a narrower window or a filter`;
    },
  };
  return [
    { legend: LEGEND },
    (maxTokens) => fitTable(table, { maxTokens, countTokens: session.countTokens }),
  ];
}

/** Looks in the redacted URL, or a filter could spell out a secret letter by letter. */
function hasAll(session: Session, request: NetworkRequest, words: readonly string[]): boolean {
  const { url, resourceType, mimeType, method, status } = request;
  const text = [session.redactor.url(url), resourceType, mimeType, method, status, ...requestFlags(request)]
    .join(' ')
    .toLowerCase();
  return words.every((word) => text.includes(word));
}

/** The reply of getNetworkTrackSummary. */
export function networkSummary(session: Session, args: WindowArgs & { filter?: string }): string {
  const window = windowOf(session, args);
  const all = session.analysis.trace.page.requests;
  if (all.length === 0) return session.reply('This recording holds no network requests.');
  const isWhole = args.startMs === undefined && args.endMs === undefined;
  const inWindow = all.filter((request) => isWhole || touches(request, window));
  const words = args.filter?.toLowerCase().match(/\S+/g) ?? [];
  const requests =
    words.length > 0 ? inWindow.filter((request) => hasAll(session, request, words)) : inWindow;
  const matching = words.length > 0 ? ` (filtered from ${inWindow.length})` : '';
  const size = bytes(sum(requests, ({ transferBytes }) => transferBytes));
  return session.reply(
    `${plural(requests.length, 'request')}${matching} in ${msRange(window)}, ${size}`,
    ...requestTable(session, requests),
    relatedInsightsLine(session, window),
  );
}
