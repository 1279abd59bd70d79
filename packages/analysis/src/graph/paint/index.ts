import { GRAPH } from '../../policy.js';
import { EDGE_RULES } from '../edges/index.js';
import type { Edge, Graph } from '../model.js';
import { idleTime } from '../tasks.js';
import { animationEdges } from './animation.js';
import { changeEdges, insertionEdges } from './change.js';
import { firstFrameEdges, fontEdges, imageEdges, markupEdges, renderBlockingEdges } from './content.js';
import type { Paint } from './paint.js';

/** What an element needs in any case. */
const NEEDS = [markupEdges, renderBlockingEdges, imageEdges, fontEdges];

/** A change in the painting task itself, as in a frame callback, waits for whatever woke that task. */
function scripted(graph: Graph, paint: Paint): Edge[] {
  const { frame, thread } = paint;
  return changeEdges(graph, paint).map((edge) => {
    if (!frame || edge.from !== graph.task(frame)) return edge;
    const woken = () => EDGE_RULES.task(graph, frame).filter(({ rule }) => rule !== 'invalidation');
    const start = graph.add(
      { kind: 'task', thread, slice: undefined },
      { start: frame.start, end: frame.start },
      woken,
    );
    return { ...edge, from: start, at: frame.start };
  });
}

/**
 * What the frame of a paint waited for. Where one of the element's needs was met just before, that explains the
 * frame, and a script that happened to run then is no suspect.
 */
export function paintEdges(graph: Graph, paint: Paint): Edge[] {
  const needs = NEEDS.flatMap((rule) => rule(graph, paint));
  const ready = Math.max(graph.floor, ...needs.map(({ at }) => at));
  const isExplained = ready > paint.since || idleTime(paint.thread, ready, paint.begun) <= 2 * GRAPH.frame;
  const image =
    paint.isScripted && isExplained && !paint.lcp?.request?.isLinkPreload ? paint.lcp?.request : undefined;
  if (image && image.end > paint.since && image.initiator.type !== 'parser')
    return [...needs, ...insertionEdges(graph, paint, image)];
  const fades = isExplained ? [] : animationEdges(graph, paint);
  const isFaded = fades.some(({ basis }) => basis === 'observed');
  const changes = paint.isScripted || !(isExplained || isFaded) ? scripted(graph, paint) : [];
  const isChanged = changes.some(({ at }) => at > paint.since);
  return [...needs, ...firstFrameEdges(graph, paint), ...changes, ...(isFaded || !isChanged ? fades : [])];
}
