import type { NetworkRequest } from '@tracebrief/trace';
import { type Caller, callerInTask, callerOf } from '../../attribution/index.js';
import { parserTasks } from '../../graph/edges/parser.js';
import { LOAD } from '../../policy.js';
import { changerOf, libraryAt } from './changer.js';
import type { Candidate, PaintWait } from './model.js';
import { frameWithout, gainBefore, requestId, requestsOn } from './wait.js';

function hiddenBy(wait: PaintWait, request: NetworkRequest) {
  const { lcp, isScripted } = wait.paint;
  const { type, fetchType, request: initiator } = request.initiator;
  const before = wait.path.filter(
    (segment) => segment.end <= wait.timeline.start(wait.graph.request(request).all[0]),
  );
  const followsScript = requestsOn({ path: before }).some(({ resourceType }) =>
    /Script|Fetch|XHR/.test(resourceType),
  );
  if (fetchType === 'css' || initiator?.resourceType === 'Stylesheet')
    return isScripted || (followsScript && before.some(({ next }) => next?.rule === 'invalidation'))
      ? 'script'
      : 'stylesheet';
  if (isScripted && followsScript) return 'script';
  return lcp?.lazy ? 'lazy' : type === 'parser' && initiator ? 'parser' : 'script';
}

function adderOf(wait: PaintWait, { event }: NetworkRequest): Caller | undefined {
  const { analysis } = wait;
  const { events } = analysis.trace;
  // An image is requested in a microtask, after the code that set its source has returned.
  return (
    callerOf(analysis, event) ??
    callerInTask(analysis, events.thread(event), events.start[event], 'newest') ??
    changerOf(wait) ??
    libraryAt(analysis, events.thread(event), events.start[event])
  );
}

/** The largest image is asked for long after the document, which could have named it. */
export function lateDiscovery(wait: PaintWait): Candidate[] {
  const { graph, paint, analysis, timeline } = wait;
  const { lcp, navigation } = paint;
  const request = lcp?.request;
  if (!request || !navigation.document || !requestsOn(wait).includes(request)) return [];
  const [committed] = parserTasks(analysis, navigation);
  const earliest = committed ? graph.task(committed) : graph.request(navigation.document).server;
  const [sent] = graph.request(request).all;
  const hidden = hiddenBy(wait, request);
  const edits = {
    edges: new Map([
      [sent, [graph.after(earliest, 'initiator')]],
      ...(hidden === 'script' ? frameWithout(wait, 'change') : []),
    ]),
  };
  const caller = hidden === 'script' ? adderOf(wait, request) : undefined;
  return [
    {
      cause: {
        kind: 'lateDiscovery',
        id: requestId('lateDiscovery', request),
        request,
        hiddenBy: hidden,
        caller,
      },
      spans: gainBefore(wait, edits, timeline.start(sent)),
      edits,
      // A script has to be downloaded and to ask for data in any case, but not to wait on anything.
      yieldsTo: (inner, share) =>
        hidden !== 'lazy' &&
        share >= (inner.kind === 'download' || inner.kind === 'waterfall' ? LOAD.mostOfIt : LOAD.muchOfIt),
    },
  ];
}
