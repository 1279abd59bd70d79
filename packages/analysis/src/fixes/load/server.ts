import { lengthOf } from '@tracebrief/trace';
import { LOAD } from '../../policy.js';
import type { Candidate, Wait } from './model.js';
import { requestId, scaled, slowPhases } from './wait.js';

/** A response that is slow to start, beyond the latency of the network, or that stops part of the way. */
export const server = (wait: Wait): Candidate[] =>
  slowPhases(wait, 'server', 'stall').flatMap((segment): Candidate[] => {
    const { request, node } = segment;
    const isStall = segment.kind === 'stall';
    if (!isStall && lengthOf(segment) - Math.max(wait.latency, LOAD.quickServer) < wait.leastTime) return [];
    if (!isStall && request.fromServiceWorker) return [];
    const kind = isStall ? 'stall' : 'server';
    const recorded = wait.graph.end[node] - wait.graph.start[node];
    return [
      {
        cause: { kind, id: requestId(kind, request), request },
        spans: [segment],
        edits: { scale: scaled([node], Math.min(1, LOAD.quickServer / recorded)) },
      },
    ];
  });
