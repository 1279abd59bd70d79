import { micros, type Navigation } from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import { type Caller, callerAt } from '../../attribution/index.js';
import { loadAt } from '../../graph/network.js';
import { eventsOn } from '../../graph/tasks.js';
import { GRAPH } from '../../policy.js';
import type { Candidate, PaintWait } from './model.js';

/** A page that stays longer was there to be seen. */
const LONGEST_STOP = 10_000_000;

/** The page that went on to a load by itself, before the user did anything there, and the code that did so. */
function redirectOf(
  analysis: Analysis,
  to: Navigation,
): { from: Navigation; caller: Caller | undefined } | undefined {
  const from = loadAt(analysis, to.start - 1);
  if (!from?.mainThread || !to.document || to.start - from.start > LONGEST_STOP) return undefined;
  if (analysis.trace.page.interactions.some(({ start }) => start >= from.start && start <= to.start))
    return undefined;
  const recently = { start: micros(to.start - GRAPH.handOver), end: to.start };
  const started = eventsOn(analysis, from.mainThread, recently, 'FrameLoader::StartNavigation').at(-1);
  const caller = callerAt(
    analysis,
    from.mainThread,
    started === undefined ? to.start : analysis.trace.events.start[started],
  );
  return caller || (started !== undefined && from.fcp === undefined) ? { from, caller } : undefined;
}

/** Where the user's wait for a load began: with it, or with the first page that redirected on to it. */
export function firstStop(analysis: Analysis, load: Navigation): Navigation {
  const redirect = redirectOf(analysis, load);
  return redirect ? firstStop(analysis, redirect.from) : load;
}

export function scriptRedirect({ analysis, graph, paint, timeline }: PaintWait): Candidate[] {
  const to = paint.navigation;
  const { document } = firstStop(analysis, to);
  const redirect = graph.floor < to.start && redirectOf(analysis, to);
  if (!redirect || !document || !to.document) return [];
  const [[first], [sent]] = [graph.request(document).all, graph.request(to.document).all];
  return [
    {
      cause: { kind: 'scriptRedirect', id: `scriptRedirect ${redirect.from.url}`, to, ...redirect },
      spans: [{ start: graph.floor, end: timeline.start(sent) }],
      edits: { edges: new Map([[sent, [graph.after(first, 'initiator', 'observed', graph.start[first])]]]) },
    },
  ];
}
