import { lengthOf, type NetworkRequest } from '@tracebrief/trace';
import { isFetch } from '../../graph/network.js';
import { LOAD } from '../../policy.js';
import { totalOf } from '../../ranges.js';
import type { Candidate, Wait } from './model.js';
import { requestId, requestsOn, segmentsOf } from './wait.js';

const isScript = ({ resourceType }: NetworkRequest) => resourceType === 'Script';

const descendsFrom = (request: NetworkRequest | undefined, entry: NetworkRequest): boolean =>
  request !== undefined && (request === entry || descendsFrom(request.initiator.request, entry));

/** How many modules an import tree has, and the one that imports the most. */
function treeOf(modules: readonly NetworkRequest[]) {
  const imports = new Map<NetworkRequest | undefined, number>();
  for (const { initiator } of modules.slice(1))
    imports.set(initiator.request, (imports.get(initiator.request) ?? 0) + 1);
  const [[widest, count] = []] = [...imports].sort((a, b) => b[1] - a[1]);
  return {
    modules: modules.length,
    widest: widest && count ? { request: widest, imports: count } : undefined,
  };
}

/** Scripts and data that are each asked for only once the one before has arrived. */
export function waterfall(wait: Wait): Candidate[] {
  const { graph } = wait;
  const chain = requestsOn(wait).filter((request) => isScript(request) || isFetch(request));
  // A script that fetches is no waterfall, and nor is one that imports once.
  const isModules = chain.every(isScript);
  const requests = isModules || isFetch(chain[0]) ? chain : chain.slice(1);
  if (requests.length < (isModules ? 3 : 2)) return [];
  const [first, ...later] = requests;
  // The other branches of an import tree would be preloaded too.
  const branches = isModules
    ? graph.analysis.trace.page.requests.filter(
        (each) => each !== first && isScript(each) && descendsFrom(each, first),
      )
    : [];
  const edges = graph.edgesInto(graph.request(first).all[0]);
  wait.addRivals();
  const moved = [...later, ...branches.filter(graph.hasRequest)];
  const rewired = new Map(moved.map((request) => [graph.request(request).all[0], edges]));
  // What took the last response needs the others too.
  const last = graph.request(later[later.length - 1]);
  const taker = wait.path.find(
    ({ start, node }) => start >= wait.timeline.start(last.server) && !last.all.includes(node),
  );
  const bodies = [first, ...moved].map((request) => graph.after(graph.request(request).body, 'response'));
  if (taker) rewired.set(taker.node, [...graph.edgesInto(taker.node), ...bodies]);
  const slowest = requests.reduce((most, each) => Math.max(most, lengthOf(each)), 0);
  if (totalOf(requests) - slowest < wait.leastTime) return [];
  return [
    {
      cause: {
        kind: 'waterfall',
        id: requestId('waterfall', first),
        requests,
        ...treeOf([first, ...branches]),
      },
      spans: segmentsOf(wait, requests),
      edits: { edges: rewired },
      yieldsTo: (_, share) => share >= 1 / LOAD.mostOfIt,
    },
  ];
}
