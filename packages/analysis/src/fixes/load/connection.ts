import { type NetworkRequest, overlap, type TimeRange } from '@tracebrief/trace';
import { originOf } from '@tracebrief/trace/internal';
import type { Analysis } from '../../analysis.js';
import { callerOf } from '../../attribution/index.js';
import { isOnTheWire } from '../../graph/network.js';
import type { Candidate, Wait } from './model.js';
import { scaled, slowPhases } from './wait.js';

/** Requests that were in another's way, with the code that sent a typical one of them. */
export const rivalsOf = (analysis: Analysis, rivals: readonly NetworkRequest[]) => ({
  rivals,
  rivalsBy: rivals.length > 0 ? callerOf(analysis, rivals[rivals.length >> 1].event) : undefined,
});

function holders({ trace }: Analysis, request: NetworkRequest, queued: TimeRange): NetworkRequest[] {
  const held = (other: NetworkRequest) =>
    overlap({ start: other.network?.sent ?? other.end, end: other.lastByte }, queued);
  return trace.page.requests
    .filter(
      (other) =>
        other !== request &&
        isOnTheWire(other) &&
        held(other) > 0 &&
        originOf(other.url) === originOf(request.url),
    )
    .sort((a, b) => held(b) - held(a));
}

/** A request that waits for a new connection, or for one that others hold. */
export const connection = (wait: Wait): Candidate[] =>
  slowPhases(wait, 'queue', 'connect').flatMap((segment): Candidate[] => {
    const { analysis, graph } = wait;
    const { request, node } = segment;
    const recorded = { start: graph.start[node], end: graph.end[node] };
    const rivals = segment.kind === 'queue' ? holders(analysis, request, recorded) : [];
    // With nobody in its way, a queue is the browser or the recording machine being slow.
    if (segment.kind === 'queue' && rivals.length === 0) return [];
    return [
      {
        cause: {
          kind: 'connection',
          id: `connection ${originOf(request.url)}`,
          request,
          ...rivalsOf(analysis, rivals),
        },
        spans: [segment],
        edits: { scale: scaled([node], graph.subject[node].kind === 'server' ? 1 : 0) },
      },
    ];
  });
