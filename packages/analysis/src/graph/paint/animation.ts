import { lengthOf } from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import { type Animation, animationsOf } from '../../insights/evidence/animations.js';
import { GRAPH } from '../../policy.js';
import type { Basis, Edge, Graph } from '../model.js';
import { taskOfEvent } from '../tasks.js';
import type { Paint } from './paint.js';

const HIDDEN = /opacity\s*:\s*0?\.?0*\s*[;}!]|visibility\s*:\s*hidden|scale[XY]?\(\s*0\s*\)/;

/** Whether an animation starts from invisible. Undefined where the trace does not hold its keyframes. */
export function fadesIn({ trace }: Analysis, { name, properties }: Animation): boolean | undefined {
  if (/^(opacity|visibility)$/.test(name) || properties.includes('visibility')) return true;
  if (!/^[\w-]+$/.test(name)) return undefined;
  const keyframes = new RegExp(`@keyframes\\s+${name}\\s*\\{((?:[^{}]*\\{[^{}]*\\})*)`);
  for (const resource of trace.sources.resources) {
    const steps = keyframes.exec(resource.text())?.[1];
    // With only a last step, the start is in the element's own rule.
    if (steps !== undefined) return HIDDEN.test(steps) || /^\s*(to|100%)\s*\{[^}]*opacity/.test(steps);
  }
  return undefined;
}

/** How an animation is known to hide the painted element, if it may. */
function basisOf(analysis: Analysis, { lcp, markup, place }: Paint, animation: Animation): Basis | undefined {
  const fades = fadesIn(analysis, animation);
  if (fades === false) return undefined;
  const animated = markup?.element(animation.nodeName ?? '');
  const isOwn = animation.nodeId !== undefined && animation.nodeId === lcp?.nodeId;
  if (isOwn || (animated && place && animated.start <= place.start && place.start <= animated.end))
    return 'observed';
  return animated && place ? undefined : 'inferred';
}

/** An element that fades in, or whose ancestor does, counts as painted only after the delay or at the end. */
export function animationEdges(graph: Graph, paint: Paint): Edge[] {
  const { analysis } = graph;
  const { begun, thread, navigation } = paint;
  const running = animationsOf(analysis).filter(
    (animation) =>
      analysis.trace.events.thread(animation.event) === thread &&
      animation.start >= navigation.start &&
      animation.start < begun - GRAPH.frame &&
      animation.end > begun - GRAPH.handOver,
  );
  const found = running
    .sort((a, b) => lengthOf(a) - lengthOf(b))
    .map((animation) => ({ animation, basis: basisOf(analysis, paint, animation) }));
  const { animation, basis } =
    found.find((each) => each.basis === 'observed') ?? found.find((each) => each.basis) ?? {};
  if (!animation) return [];
  const starter = taskOfEvent(analysis, animation.event);
  const node = graph.add({ kind: 'animation', animation }, { start: animation.start, end: begun }, () =>
    starter ? [graph.after(graph.task(starter), 'animation', 'observed', animation.start)] : [],
  );
  return [graph.after(node, 'animation', basis)];
}
