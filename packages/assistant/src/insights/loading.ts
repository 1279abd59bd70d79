import type { InsightData } from '@tracebrief/analysis';
import type { NetworkRequest } from '@tracebrief/trace';
import {
  bytes,
  functionLabel,
  listSection,
  ms,
  msRange,
  msValue,
  plain,
  plural,
  requestLabel,
  urlLabel,
} from '../text/index.js';
import type { Session } from '../types.js';
import { phrases, type Wordings } from './wording.js';

const SUBPART_NAMES = {
  ttfb: 'TTFB',
  loadDelay: 'load delay',
  loadDuration: 'load time',
  renderDelay: 'render delay',
};

const subpartsOf = ({ subparts }: InsightData<'LCPBreakdown'>) =>
  Object.entries(subparts ?? {}).map(([part, time]) => ({
    name: SUBPART_NAMES[part as keyof typeof SUBPART_NAMES],
    time,
  }));

function initiatorOf(session: Session, { initiator }: NetworkRequest): string | undefined {
  const call = initiator.stack.find(({ url }) => url);
  if (call) return `from ${functionLabel(session, call)}`;
  if (initiator.request) return `from ${requestLabel(session, initiator.request)}`;
  return initiator.url && `from ${urlLabel(session, initiator.url)}`;
}

const imageFacts = (session: Session, request: NetworkRequest) =>
  phrases(
    requestLabel(session, request),
    bytes(request.transferBytes),
    msRange(request),
    request.priority && `${plain(session, request.priority)} priority`,
    initiatorOf(session, request),
  );

const discoveryFaults = ({ discoverable, eager, prioritized, request }: InsightData<'LCPDiscovery'>) =>
  request.detailed
    ? phrases(!discoverable && 'not in the HTML', !eager && 'lazy', !prioritized && 'no fetchpriority')
    : phrases(!eager && 'lazy', 'unverified');

const documentFaults = (data: InsightData<'DocumentLatency'>) =>
  phrases(
    data.redirectTime > 0 && `redirects ${ms(data.redirectTime)}`,
    data.slowServer && `server ${ms(data.serverResponse ?? 0)}`,
    data.compressibleBytes > 0 && 'uncompressed',
  );

const chainDepth = ({ links }: InsightData<'NetworkDependencyTree'>) =>
  links.reduce((deepest, { depth }) => Math.max(deepest, depth), 0) + 1 + links[0].request.redirects.length;

/** From the navigation to the largest paint. */
export const LOADING: Wordings = {
  LCPBreakdown: {
    headline(lcp) {
      const [largest] = subpartsOf(lcp).sort((a, b) => b.time - a.time);
      return largest ? `${largest.name} ${ms(largest.time)}` : ms(lcp.value);
    },
    details: (lcp, session) => [
      `LCP ${ms(lcp.value)}, ${lcp.type}${lcp.nodeName ? ` ${plain(session, lcp.nodeName)}` : ''}`,
      phrases(...subpartsOf(lcp).map(({ name, time }) => `${name} ${msValue(time)}`)),
      lcp.request && `Image ${imageFacts(session, lcp.request)}`,
    ],
  },

  LCPDiscovery: {
    passed: 'The largest paint is text, or an image that is found early.',
    headline: discoveryFaults,
    details: ({ request, delay, discoverable, eager, prioritized }, session) => [
      `Image ${imageFacts(session, request)}`,
      delay === undefined ? undefined : `Requested ${ms(delay)} after the document's first byte.`,
      request.detailed
        ? [
            discoverable ? 'It is in the HTML or preloaded.' : 'Not in the HTML: put it there or preload it.',
            eager ? 'It is not lazy.' : 'Remove loading=lazy.',
            prioritized ? 'It has fetchpriority=high.' : 'Add fetchpriority=high.',
          ].join(' ')
        : undefined,
    ],
  },

  RenderBlocking: {
    passed: 'No request held up the first paint.',
    fix: 'inline, defer or drop them.',
    headline: ({ requests }) => `${plural(requests.length, 'request')} until ${ms(requests[0].end)}`,
    details: ({ requests, firstPaint }, session) => [
      listSection(session, {
        title: `First paint at ${ms(firstPaint)} waited for:`,
        items: requests,
        row(request) {
          const parent = request.initiator.request;
          const isChained = parent && parent.resourceType !== 'Document';
          return `- ${phrases(`${requestLabel(session, request)} ${msRange(request)}`, bytes(request.transferBytes), isChained && `from [${parent.key}]`)}`;
        },
      }),
    ],
  },

  DocumentLatency: {
    headline: documentFaults,
    details: ({ request, redirectTime, serverResponse, slowServer, compressibleBytes }, session) => [
      `Document ${requestLabel(session, request)}, ${bytes(request.transferBytes)}`,
      serverResponse === undefined
        ? undefined
        : `Server ${ms(serverResponse)}${slowServer ? ': over 600, so cache it or speed it up' : ''}`,
      compressibleBytes > 0 ? 'Uncompressed: turn on gzip or Brotli' : 'Compression is fine',
      redirectTime > 0 ? `Redirects ${ms(redirectTime)}: link to the final URL` : 'No redirect',
      listSection(session, {
        items: request.redirects,
        row: ({ url, start, end }) =>
          `- ${url ? urlLabel(session, url) : 'unrecorded URL'} ${ms(end - start)}`,
      }),
    ],
  },

  NetworkDependencyTree: {
    fix: 'preload, inline or defer the late links.',
    headline: (data) => `${chainDepth(data)} deep until ${ms(data.links[0].chainEnd)}`,
    details: ({ links, preconnected, candidates }, session) => [
      listSection(session, {
        title: 'Critical requests by initiator, with end ms, longest chain first:',
        items: links,
        row: ({ request, depth }) =>
          `${' '.repeat(Math.min(depth, 16))}- ${requestLabel(session, request)} ${msValue(request.end)}${
            request.redirects.length > 0 ? ` after ${plural(request.redirects.length, 'redirect')}` : ''
          }`,
      }),
      listSection(session, {
        title: 'Preconnected:',
        items: preconnected,
        row: ({ origin, used }) => `- ${urlLabel(session, origin)}${used ? '' : ' unused'}`,
      }),
      listSection(session, {
        title: 'Worth a preconnect:',
        items: candidates,
        row: ({ origin, request, saving }) => `- ${urlLabel(session, origin)} [${request.key}] ${ms(saving)}`,
      }),
    ],
  },

  CharacterSet: {
    headline: ({ inHeader, meta }) => (inHeader === undefined || !meta ? 'unverified' : `meta ${meta}`),
    fix: 'declare it in Content-Type or the first 1,024 bytes.',
    details: ({ inHeader, meta = 'unknown' }) => [
      `Charset in Content-Type: ${inHeader === undefined ? 'unknown' : inHeader ? 'yes' : 'no'}, meta tag: ${meta}`,
    ],
  },
};
