import { type LargestPaint, type Micros, micros, type Navigation, type Thread } from '@tracebrief/trace';
import { asNumber } from '@tracebrief/trace/internal';
import type { Analysis } from '../../analysis.js';
import { GRAPH } from '../../policy.js';
import type { Task } from '../model.js';
import { eventsOn, framesOn, previousFrame, taskAt, taskOfEvent } from '../tasks.js';
import { type Markup, markupOf, type Place } from './markup.js';

/** The frame that first showed a navigation's largest element or, where it has none, any content. */
export interface Paint {
  readonly navigation: Navigation;
  readonly lcp: LargestPaint | undefined;
  readonly thread: Thread;
  /** When it was on screen. */
  readonly time: Micros;
  /** Undefined in a trace that records no frames. */
  readonly frame: Task | undefined;
  /** When the thread began the frame. */
  readonly begun: Micros;
  /** When it painted the frame before. Whatever let the element show happened since. */
  readonly since: Micros;
  readonly isFirstFrame: boolean;
  readonly markup: Markup | undefined;
  /** Where the element is in the HTML. */
  readonly place: Place | undefined;
  /** The element is not in the HTML, so a script made it. */
  readonly isScripted: boolean;
}

const MOST_SEARCHED = 5000;

/** The last task before a time that painted a node or, where the trace does not say which, painted at all. */
export function paintingTask(
  analysis: Analysis,
  { start }: Navigation,
  thread: Thread,
  time: Micros,
  nodeId?: number,
): Task | undefined {
  const { events } = analysis.trace;
  const range = { start, end: time };
  const nodeOf = (data?: { dom_node_id?: number; nodeId?: number }) =>
    asNumber(data?.dom_node_id ?? data?.nodeId);
  const ofNode =
    nodeId === undefined
      ? undefined
      : eventsOn(analysis, thread, range, 'PaintTimingVisualizer::LayoutObjectPainted', 'PaintImage')
          .slice(-MOST_SEARCHED)
          .findLast((event) => nodeOf(events.args<{ data: Record<string, number> }>(event).data) === nodeId);
  const event =
    ofNode ?? eventsOn(analysis, thread, range, 'Paint').at(-1) ?? framesOn(analysis, thread, range).at(-1);
  return event === undefined ? undefined : taskOfEvent(analysis, event);
}

function placeOf(markup: Markup, { type, nodeName, request }: LargestPaint): Place | undefined {
  const isImg = request && nodeName?.startsWith('IMG');
  return isImg
    ? markup.tag('img|source', request.url)
    : markup.element(nodeName ?? '', { withText: type === 'text' });
}

export function paintOf(analysis: Analysis, navigation: Navigation): Paint | undefined {
  const { lcp, fcp, start, kind, document } = navigation;
  const value = lcp?.value ?? fcp;
  const thread = lcp ? analysis.trace.events.thread(lcp.event) : navigation.mainThread;
  if (value === undefined || !thread) return undefined;
  const time = micros(start + value);
  const frame = paintingTask(analysis, navigation, thread, time, lcp?.nodeId);
  const begun = frame?.start ?? taskAt(thread, time)?.start ?? time;
  const since = frame ? previousFrame(analysis, thread, start, begun) : micros(begun - 2 * GRAPH.handOver);
  const markup = lcp?.nodeName ? markupOf(analysis, navigation) : undefined;
  const place = markup && lcp && placeOf(markup, lcp);
  const isShell =
    (document?.decodedBytes || Infinity) < GRAPH.shellBytes && lcp?.request?.initiator.type !== 'parser';
  return {
    navigation,
    lcp,
    thread,
    time,
    frame,
    begun,
    since,
    isFirstFrame: value <= (navigation.firstPaint ?? fcp ?? value),
    markup,
    place,
    isScripted: kind === 'soft' || (markup ? !place : isShell),
  };
}
