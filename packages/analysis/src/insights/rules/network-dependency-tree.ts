import type { Micros, NetworkRequest } from '@tracebrief/trace';
import { cached } from '../../cached.js';
import { type Preconnects, preconnects } from '../evidence/preconnects.js';
import { failIf, type InsightRule, unchecked } from '../model.js';

const UNCRITICAL_TYPES = new Set(['Document', 'Image', 'XHR', 'Fetch', 'EventSource']);
const HIGH_PRIORITIES = new Set(['VeryHigh', 'High', 'Medium']);

export interface ChainLink {
  readonly request: NetworkRequest;
  /** 0 for the document. */
  readonly depth: number;
  /** When the last request under it, or else itself, ended. */
  readonly chainEnd: Micros;
}

export interface NetworkDependencyTreeData extends Preconnects {
  /** The critical requests depth-first, each under its initiator, with the chain that ends last on top. */
  readonly links: readonly ChainLink[];
}

export const networkDependencyTree: InsightRule<NetworkDependencyTreeData> = ({ trace }, navigation) => {
  const { kind, document, requests } = navigation;
  if (kind !== 'hard') return unchecked('pageLoad');
  if (!document) return unchecked('documentRequest');
  if (!document.detailed) return unchecked('initiators');
  const links = criticalTree(document, requests);
  return {
    state: failIf(links.length > 1 || document.redirects.length > 0),
    data: { links, ...preconnects(trace, navigation, document) },
    evidence: links.map(({ request }) => request),
  };
};

const isCritical = (request: NetworkRequest) =>
  !request.isLinkPreload &&
  !UNCRITICAL_TYPES.has(request.resourceType) &&
  !request.mimeType.startsWith('image/') &&
  request.url.startsWith('http') &&
  request.initiator.url !== undefined &&
  (request.renderBlocking ||
    request.blockingStatus === 'in_body_parser_blocking' ||
    HIGH_PRIORITIES.has(request.priority));

function criticalTree(document: NetworkRequest, requests: readonly NetworkRequest[]): ChainLink[] {
  const parents = new Map<NetworkRequest, NetworkRequest>();
  for (const request of requests) {
    const parent = request.initiator.request ?? document;
    const inChain = parent === document || parents.has(parent);
    if (inChain && request.start >= document.start && isCritical(request)) parents.set(request, parent);
  }

  // An initiator is earlier than what it requests, so in reverse each chain's end is known before its parent's.
  const ends = new Map<NetworkRequest, Micros>();
  const children = new Map<NetworkRequest, NetworkRequest[]>();
  const endOf = (request: NetworkRequest) => ends.get(request) ?? request.end;
  for (const [request, parent] of [...parents].reverse()) {
    if (endOf(request) > endOf(parent)) ends.set(parent, endOf(request));
    cached(children, parent, () => []).push(request);
  }

  const links: ChainLink[] = [];
  const pending = [{ request: document, depth: 0 }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    links.push({ ...next, chainEnd: endOf(next.request) });
    const below = children.get(next.request)?.sort((a, b) => endOf(a) - endOf(b)) ?? [];
    for (const request of below) pending.push({ request, depth: next.depth + 1 });
  }
  return links;
}
