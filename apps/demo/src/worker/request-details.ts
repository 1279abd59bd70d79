import type { Session } from '@tracebrief/assistant';
import type { ChatFocus } from '@tracebrief/assistant/chat';
import { bytes, ms, shortUrl } from '@tracebrief/assistant/internal';
import type { NetworkRequest } from '@tracebrief/trace';
import { codeName } from './flame.js';
import { spanOf } from './place.js';

/** A `data:` URL can be megabytes. */
const URL_LENGTH = 2000;

const PHASES: Record<keyof NetworkRequest['phases'], string> = {
  redirects: 'redirects',
  queueing: 'queueing',
  connecting: 'connecting',
  waiting: 'server',
  download: 'download',
  mainThread: 'waiting for the main thread',
};

const listed = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(', ');

export const statusOf = ({ failed, finished, status }: NetworkRequest): string =>
  String(status ?? (failed ? 'failed' : finished ? '' : 'pending'));

function fieldsOf(session: Session, request: NetworkRequest): [name: string, text: string][] {
  const { url, initiator, priority, initialPriority, redirects } = request;
  const from = initiator.request
    ? `${shortUrl(session, initiator.request.url)} [${initiator.request.key}]`
    : shortUrl(session, initiator.url ?? '');
  const stack = initiator.stack.map((site) => codeName(session, session.analysis.code.locate(site)));
  return [
    ['URL', url.length > URL_LENGTH ? `${url.slice(0, URL_LENGTH)}…` : url],
    [
      'Response',
      listed(
        `${request.method} ${statusOf(request)}`.trim(),
        request.mimeType,
        request.protocol,
        request.fromCache && 'from the cache',
        request.fromServiceWorker && 'from a service worker',
      ),
    ],
    ['Size', `${bytes(request.transferBytes)} transferred, ${bytes(request.decodedBytes)} decoded`],
    [
      'Priority',
      listed(
        initialPriority !== priority && initialPriority && `at first ${initialPriority}`,
        priority,
        request.renderBlocking && 'render-blocking',
        request.isLinkPreload && 'preloaded',
      ),
    ],
    ['Redirected from', redirects.map((hop) => `${hop.url} (${ms(hop.end - hop.start)})`).join('\n')],
    ['Initiator', listed(initiator.type, from)],
    ['Sent from', stack.map(({ name, place }) => `${name} (${place})`).join('\n')],
  ];
}

export const requestDetails = (session: Session, request: NetworkRequest) => ({
  focus: { type: 'request', key: request.key } as ChatFocus,
  title: shortUrl(session, request.url),
  span: spanOf(request),
  phases: Object.entries(request.phases).map(([phase, time]) => ({
    name: PHASES[phase as keyof typeof PHASES],
    time: time as number,
  })),
  fields: fieldsOf(session, request),
  data: [...(request.responseHeaders ?? [])].map(([name, value]) => `${name}: ${value}`).join('\n'),
});
