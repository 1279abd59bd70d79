import type { NetworkRequest } from '@tracebrief/trace';
import { evaluationOf } from '../../graph/edges/script.js';
import type { Edits, NodeId } from '../../graph/model.js';
import { blocksParser } from '../../graph/network.js';
import { LOAD } from '../../policy.js';
import type { Candidate, PaintWait } from './model.js';
import { requestId, requestsOn, scaled, segmentsOf } from './wait.js';

/** The page's own styles still have to come, but at once, as one small file from a quick server. */
function lean({ graph }: PaintWait, request: NetworkRequest): [NodeId, number][] {
  const { all, server, body } = graph.request(request);
  const isStalled = graph.subject[body].kind === 'stall';
  return [
    ...all.filter((node) => graph.subject[node].kind === 'queue').map((node): [NodeId, number] => [node, 0]),
    [server, Number.EPSILON],
    [body, isStalled ? 0 : Math.min(1, LOAD.leanOtherBytes / (request.transferBytes || 1))],
  ];
}

/** Stylesheets and scripts that the parser or the first paint waits for, with the imports behind them. */
export function renderBlocking(wait: PaintWait): Candidate[] {
  const { graph, paint, analysis } = wait;
  const isForeign = (request: NetworkRequest) => analysis.code.ownership.isThirdParty(request.url);
  // Deferred scripts run in order, so one of a third party holds up those of the page that come after it.
  const isInTheWay = (request: NetworkRequest) => {
    const evaluation = isForeign(request) && evaluationOf(analysis, request);
    return (
      evaluation &&
      wait.path.some(({ node, next }) => next?.rule === 'parser' && node === graph.task(evaluation))
    );
  };
  // A script that renders the page cannot be put off.
  const canWait = (request: NetworkRequest) =>
    blocksParser(request)
      ? request.resourceType !== 'Script' || !paint.isScripted || isForeign(request)
      : isInTheWay(request);
  const requests = requestsOn(wait).filter(canWait);
  const [first, ...imports] = requests;
  if (!first) return [];
  wait.addRivals();
  const alike = paint.navigation.requests.filter(
    (other) =>
      canWait(other) &&
      graph.hasRequest(other) &&
      other.start < paint.begun &&
      (isForeign(first) ? isForeign(other) : other.resourceType === first.resourceType),
  );
  const nodes = (request: NetworkRequest) => graph.request(request).all;
  const isKept = (request: NetworkRequest) => request.resourceType === 'Stylesheet' && !isForeign(first);
  const edits: Edits = {
    scale: new Map(
      alike.flatMap((request) => (isKept(request) ? lean(wait, request) : [...scaled(nodes(request), 0)])),
    ),
    edges: new Map(imports.map((request) => [nodes(request)[0], graph.edgesInto(nodes(first)[0])])),
  };
  if (wait.savingOf(edits) < wait.leastTime) return [];
  const others = alike.filter((other) => !requests.includes(other));
  return [
    {
      cause: { kind: 'renderBlocking', id: requestId('renderBlocking', first), requests, others },
      spans: segmentsOf(wait, requests),
      edits,
    },
  ];
}
