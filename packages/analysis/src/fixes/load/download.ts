import { lengthOf, type NetworkRequest, overlap, type TimeRange } from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import { packageOf } from '../../code/packages.js';
import type { NodeId } from '../../graph/model.js';
import { isOnTheWire } from '../../graph/network.js';
import { LOAD } from '../../policy.js';
import { rivalsOf } from './connection.js';
import type { Candidate, Wait } from './model.js';
import { requestId, scaled, slowPhases } from './wait.js';

const TEXT = /text\/|json|script|xml/;

const bytesOf = (requests: readonly NetworkRequest[]) =>
  requests.reduce((sum, each) => sum + each.transferBytes, 0);

/** The requests that the milestone waits for, on the path or beside it. */
function neededBy({ graph, node }: Wait): Set<NetworkRequest> {
  const nodes = new Set<NodeId>([node]);
  const needed = new Set<NetworkRequest>();
  for (const each of nodes) {
    const subject = graph.subject[each];
    if ('request' in subject) needed.add(subject.request);
    for (const { from } of graph.edgesInto(each)) nodes.add(from);
  }
  return needed;
}

/** The downloads during a stretch, each with the bytes that it brought then, most first. */
function sharing({ graph, timeline, analysis }: Wait, range: TimeRange) {
  return analysis.trace.page.requests
    .filter((request) => isOnTheWire(request) && graph.hasRequest(request))
    .map((request) => {
      const { body } = graph.request(request);
      const during = { start: timeline.start(body), end: timeline.end(body) };
      return { request, bytes: (request.transferBytes * overlap(during, range)) / (lengthOf(during) || 1) };
    })
    .filter(({ bytes }) => bytes > 0)
    .sort((a, b) => b.bytes - a.bytes);
}

const isUncompressed = ({ mimeType, transferBytes, decodedBytes }: NetworkRequest) =>
  TEXT.test(mimeType) && transferBytes >= decodedBytes * 0.95;

function targetBytes({ trace }: Analysis, request: NetworkRequest): number {
  const shown = trace.page.navigations.find(({ lcp }) => lcp?.request === request)?.lcp?.size;
  const lean = shown
    ? Math.max(LOAD.leanOtherBytes, shown * LOAD.bytesPerPixel)
    : (LOAD.leanBytes[request.resourceType] ?? LOAD.leanOtherBytes);
  return Math.min(lean, request.transferBytes * (isUncompressed(request) ? LOAD.compressed : 1));
}

function packagesIn({ code }: Analysis, { url, resourceType }: NetworkRequest) {
  const bundle = resourceType === 'Script' ? code.bundle(url) : undefined;
  const byPackage = new Map<string, number>();
  let total = 0;
  for (const file of new Set(bundle?.files)) {
    const size = bundle?.sizeOf(file) ?? 0;
    const name = packageOf(file) ?? file;
    byPackage.set(name, (byPackage.get(name) ?? 0) + size);
    total += size;
  }
  return Array.from(byPackage, ([name, size]) => ({ name, share: size / total }))
    .filter(({ share }) => share >= LOAD.leastPackageShare)
    .sort((a, b) => b.share - a.share);
}

/** A file that is too heavy, or that shares the line with files which could have waited. */
export function download(wait: Wait): Candidate[] {
  const { analysis, graph } = wait;
  const bodies = (requests: readonly NetworkRequest[]) =>
    requests.map((request) => graph.request(request).body);
  return slowPhases(wait, 'download').flatMap((segment): Candidate[] => {
    wait.addRivals();
    const needed = neededBy(wait);
    const all = sharing(wait, segment);
    const sum = (some: typeof all) => some.reduce((total, { bytes }) => total + bytes, 0);
    const spare = all.filter(({ request }) => !needed.has(request));
    if (sum(spare) > sum(all) / 2) {
      const { request } = segment;
      const rivals = spare.map((each) => each.request);
      const cause = {
        kind: 'crowded',
        id: requestId('crowded', request),
        request,
        ...rivalsOf(analysis, rivals),
      } as const;
      return [{ cause, spans: [segment], edits: { scale: scaled(bodies(rivals), 0) } }];
    }
    const wanted = all.map(({ request }) => request).filter((request) => needed.has(request));
    const [request = segment.request, ...rest] = wanted.sort((a, b) => b.transferBytes - a.transferBytes);
    const others = rest.filter(({ resourceType }) => resourceType === request.resourceType);
    // One file that is most of the weight is the cause by itself.
    const heavy = request.transferBytes > bytesOf(others) ? [request] : [request, ...others];
    const target = targetBytes(analysis, request);
    if (target >= bytesOf(heavy) * 0.8) return [];
    return [
      {
        cause: {
          kind: 'download',
          id: requestId('download', request),
          request,
          others: heavy.slice(1),
          isUncompressed: isUncompressed(request),
          targetBytes: target,
          get packages() {
            return packagesIn(analysis, request);
          },
        },
        spans: [segment],
        edits: { scale: scaled(bodies(heavy), target / bytesOf(heavy)) },
      },
    ];
  });
}
