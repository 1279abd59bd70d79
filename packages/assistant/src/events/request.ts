import { insightsOf } from '@tracebrief/analysis';
import type { Section } from '@tracebrief/serialize';
import type { NetworkRequest } from '@tracebrief/trace';
import {
  bytes,
  functionLabel,
  identifier,
  listSection,
  ms,
  msRange,
  msValue,
  plain,
  requestLabel,
  urlLabel,
} from '../text/index.js';
import { requestFlags } from '../tracks/network.js';
import type { Session } from '../types.js';

const URL_LENGTH = 240;
const HEADER_LENGTH = 120;
const MAX_INITIATORS = 5;
const MAX_STACK = 3;
/** Other lines say the same. */
const REPEATED_HEADERS = new Set(['content-type', 'content-length']);

function responseLine(session: Session, request: NetworkRequest): string {
  const { method, status, resourceType, mimeType, protocol, transferBytes, decodedBytes } = request;
  const words = [method, String(status ?? 'no response'), resourceType, mimeType, protocol].filter(Boolean);
  const size = `${bytes(transferBytes)} transferred, ${bytes(decodedBytes)} decoded`;
  return `Response: ${[plain(session, words.join(' ')), size, ...requestFlags(request)].join(', ')}`;
}

function timingLine(request: NetworkRequest): string {
  const { phases, network } = request;
  const connecting = network ? ` (DNS ${msValue(network.dns)}, TLS ${msValue(network.tls)})` : '';
  const named = [
    ['redirects', phases.redirects],
    ['queueing', phases.queueing],
    ['connecting', phases.connecting, connecting],
    ['waiting for the server', phases.waiting],
    ['download', phases.download],
    ['waiting for the main thread', phases.mainThread],
  ] as const;
  const parts = named
    .filter(([, time]) => time > 0)
    .map(([name, time, note = '']) => `${name} ${msValue(time)}${note}`);
  return `Took ${ms(request.end - request.start)}, at ${msRange(request)}${parts.length > 0 ? `: ${parts.join(', ')}` : ''}`;
}

function priorityLine(session: Session, { initialPriority, priority, fetchPriorityHint }: NetworkRequest) {
  const change =
    initialPriority && initialPriority !== priority ? `${initialPriority}, later ${priority}` : priority;
  const hint =
    fetchPriorityHint && fetchPriorityHint !== 'auto' ? `, fetchpriority=${fetchPriorityHint}` : '';
  return change ? `Priority: ${plain(session, change + hint)}` : undefined;
}

function initiatorLines(session: Session, { initiator }: NetworkRequest): Section[] {
  const chain: string[] = [];
  let parent = initiator.request;
  for (; parent && chain.length < MAX_INITIATORS; parent = parent.initiator.request) {
    chain.push(requestLabel(session, parent));
  }
  if (parent) chain.push('…');
  if (chain.length === 0 && initiator.url) chain.push(urlLabel(session, initiator.url));
  const kinds = [...new Set([initiator.type, initiator.fetchType])].filter(Boolean);
  const kind = kinds.length > 0 ? ` (${kinds.map((each) => identifier(session, each)).join(', ')})` : '';
  const stack = initiator.stack.slice(0, MAX_STACK).map((site) => functionLabel(session, site));
  return [
    chain.length > 0 ? `Initiators${kind}: ${chain.join(' < ')}` : undefined,
    stack.length > 0 ? `Sent from: ${stack.join(' < ')}` : undefined,
  ];
}

function headersLine(session: Session, { responseHeaders = new Map() }: NetworkRequest): Section {
  const headers = [...session.redactor.headers(responseHeaders)]
    .filter(([name]) => !REPEATED_HEADERS.has(name))
    .map(([name, value]) => `${name}: ${plain(session, value, HEADER_LENGTH)}`);
  return headers.length > 0 ? `Headers: ${headers.join(' | ')}` : undefined;
}

function insightsLine({ analysis }: Session, request: NetworkRequest): Section {
  const names = analysis.trace.page.navigations
    .filter(({ requests }) => requests.includes(request))
    .flatMap((navigation) => insightsOf(analysis, navigation))
    .filter(({ state, evidence }) => state !== 'pass' && evidence.includes(request.key))
    .map(({ name }) => name);
  return names.length > 0 ? `Related insights: ${[...new Set(names)].join(', ')}` : undefined;
}

export function requestSections(session: Session, request: NetworkRequest): Section[] {
  const { url, key, redirects } = request;
  const fullUrl = url.startsWith('data:')
    ? urlLabel(session, url)
    : plain(session, session.redactor.url(url), URL_LENGTH);
  return [
    `Request [${key}] ${fullUrl}`,
    timingLine(request),
    responseLine(session, request),
    priorityLine(session, request),
    listSection(session, {
      title: 'Redirected from:',
      items: redirects,
      row: (hop) => `- ${urlLabel(session, hop.url)} ${ms(hop.end - hop.start)}`,
    }),
    ...initiatorLines(session, request),
    headersLine(session, request),
    insightsLine(session, request),
  ];
}
