import type { NetworkRequest } from '@tracebrief/trace';
import { isFetch } from '../../graph/network.js';
import type { Candidate, Wait } from './model.js';
import { requestId, requestsOn } from './wait.js';

const hasFailed = ({ failed, status = 0 }: NetworkRequest) => failed || status >= 400;

/** Data that is asked for again and again, after a failure or until it is ready, with the pauses in between. */
export function retries(wait: Wait): Candidate[] {
  const { graph, timeline } = wait;
  const data = requestsOn(wait).filter(isFetch);
  const sameAs = (first: NetworkRequest) =>
    data.filter(({ url, method }) => url === first.url && method === first.method);
  // Different queries go to one URL by POST, so those count only after a failure.
  const requests = data
    .map(sameAs)
    .find((same) => same.length > 1 && (hasFailed(same[0]) || same[0].method !== 'POST'));
  if (!requests) return [];
  const [first, last] = [requests[0], requests[requests.length - 1]].map(
    (request) => graph.request(request).all[0],
  );
  return [
    {
      cause: {
        kind: 'retries',
        id: requestId('retries', requests[0]),
        requests,
        hasFailed: hasFailed(requests[0]),
      },
      spans: [{ start: timeline.start(first), end: timeline.start(last) }],
      edits: { edges: new Map([[last, graph.edgesInto(first)]]) },
    },
  ];
}
