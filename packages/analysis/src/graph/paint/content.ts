import { lengthOf, micros, type NetworkRequest } from '@tracebrief/trace';
import { asNumber, asText } from '@tracebrief/trace/internal';
import { GRAPH } from '../../policy.js';
import { blockingEdges } from '../edges/invalidation.js';
import { parserTasks } from '../edges/parser.js';
import { arrival, taken } from '../edges/response.js';
import type { Edge, Graph } from '../model.js';
import { blocksParser, bodyOf } from '../network.js';
import { entriesOf, eventsOn } from '../tasks.js';
import { type Paint, paintingTask } from './paint.js';

/** When the element's part of the document had arrived: by its chunks if it stalled, or else at an even pace. */
function markupArrived(
  graph: Graph,
  { thread, begun, markup, place }: Paint,
  document: NetworkRequest,
): number {
  const { analysis } = graph;
  const { events } = analysis.trace;
  const body = bodyOf(document);
  const share = markup && place ? place.start / markup.length : 0;
  if (graph.subject[graph.request(document).body].kind !== 'stall')
    return body.start + share * lengthOf(body);
  let bytes = 0;
  for (const event of eventsOn(analysis, thread, { start: body.start, end: begun }, 'ResourceReceivedData')) {
    const { data } = events.args<{ data: { requestId: string; encodedDataLength: number } }>(event);
    bytes += data?.requestId === document.id ? (asNumber(data.encodedDataLength) ?? 0) : 0;
    if (bytes > share * document.decodedBytes) return events.start[event];
  }
  return body.start;
}

/** The element's markup must have arrived and been parsed. */
export function markupEdges(graph: Graph, paint: Paint): Edge[] {
  const { navigation, since, begun, place, isScripted } = paint;
  const { document } = navigation;
  if (!document) return [];
  const parsing = parserTasks(graph.analysis, navigation).filter(
    (task) => task.end <= begun && entriesOf(task).some(({ name }) => name === 'ParseHTML'),
  );
  const arrived = markupArrived(graph, paint, document);
  const parsed = parsing.find(({ end }) => end >= arrived);
  // With no HTML to look in, markup that came after the frame before is taken to hold the element.
  const latest = place || isScripted ? undefined : parsing.findLast(({ start }) => start > since);
  const isStreamed = bodyOf(document).end > since;
  return [
    graph.after(graph.request(document).body, 'markup', 'observed', arrived),
    ...(parsed ? [graph.after(graph.task(parsed), 'markup')] : []),
    ...(!place && !isScripted && isStreamed && (latest || !paint.frame)
      ? [arrival(graph, document, (latest ?? { start: begun }).start, 'markup', 'inferred')]
      : []),
  ];
}

/** Stylesheets in the head, and the scripts that stand before the element, hold it up. */
export function renderBlockingEdges(graph: Graph, { navigation, markup, place, begun }: Paint): Edge[] {
  const isAbove = (request: NetworkRequest) => {
    const tag = place && blocksParser(request) && markup?.tag('script|link', request.url);
    return tag && request.resourceType === 'Script' ? tag.start < place.start : request.renderBlocking;
  };
  return blockingEdges(graph, navigation, begun, navigation.requests.filter(isAbove));
}

export function imageEdges(graph: Graph, { lcp, begun }: Paint): Edge[] {
  const request = lcp?.request;
  return request ? [taken(graph, request, begun, 'image')] : [];
}

/** Text is invisible while its font loads, unless `font-display` says otherwise. */
export function fontEdges(graph: Graph, { navigation, lcp, thread, since, begun }: Paint): Edge[] {
  const { analysis } = graph;
  const { events } = analysis.trace;
  if (lcp?.type === 'image') return [];
  const displays = new Map(
    eventsOn(analysis, thread, { start: navigation.start, end: begun }, 'BeginRemoteFontLoad').map(
      (event) => {
        const { id, display } = events.args<{ id: number; display: string }>(event);
        return [`${thread.pid}.${id}`, asText(display)];
      },
    ),
  );
  return navigation.requests.flatMap((font) => {
    if (font.resourceType !== 'Font' || /swap|optional/.test(displays.get(font.id) ?? '')) return [];
    if (font.lastByte <= begun) return font.end > since ? taken(graph, font, begun, 'font', 'inferred') : [];
    const timedOut = Math.abs(begun - font.start - GRAPH.fontTimeout) < 2 * GRAPH.handOver;
    const waiting = graph.request(font).all.findLast((node) => graph.start[node] < begun);
    return timedOut && waiting !== undefined ? graph.after(waiting, 'font', 'inferred', begun) : [];
  });
}

/** The page is laid out in its first frame, so a later one cannot come before that. */
export function firstFrameEdges(
  graph: Graph,
  { navigation, thread, isFirstFrame, isScripted }: Paint,
): Edge[] {
  const { start, fcp } = navigation;
  const first =
    !isFirstFrame &&
    !isScripted &&
    fcp &&
    paintingTask(graph.analysis, navigation, thread, micros(start + fcp));
  return first ? [graph.after(graph.task(first), 'follows')] : [];
}
