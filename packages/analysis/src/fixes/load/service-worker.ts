import type { Candidate, Wait } from './model.js';
import { gainBefore, requestId, requestsOn } from './wait.js';

/** What a service worker does before it fetches a request, or answers it by itself. */
export function serviceWorker(wait: Wait): Candidate[] {
  const { graph, timeline } = wait;
  const onPath = requestsOn(wait);
  return onPath
    .filter(({ fromServiceWorker }) => fromServiceWorker)
    .map((request) => {
      const { all, server } = graph.request(request);
      const passedOn = onPath.find(
        (other) => other !== request && other.url === request.url && other.start > request.start,
      );
      const next = passedOn ? graph.request(passedOn).all[0] : server;
      const edits = {
        edges: new Map([[next, [graph.after(all[0], 'phase')]]]),
        scale: new Map(passedOn ? [] : [[server, 0]]),
      };
      return {
        cause: { kind: 'serviceWorker', id: requestId('serviceWorker', request), request },
        spans: gainBefore(wait, edits, passedOn ? timeline.start(next) : timeline.end(server)),
        edits,
      };
    });
}
