import { type Frame, type Micros, micros } from '@tracebrief/trace';
import type { FrameCost } from './bottom-up.js';

const EVENTS = {
  gc: /^(M(in|aj)orGC|GCEvent|CppGC\.|BlinkGC\.|ThreadState::|\(garbage collector\))/,
  script:
    /^(FunctionCall|EventDispatch|EvaluateScript|TimerFire|Fire(AnimationFrame|IdleCallback)|Run(Microtasks|PostTaskCallback|YieldContinuation)|XHR|HandlePostMessage|[vV]8\.)/,
  style: /^(UpdateLayoutTree|RecalculateStyles)$/,
  layout: /^(Layout|PrePaint|HitTest|UpdateLayerTree|ScrollLayer|IntersectionObserverController::.*)$/,
  paint: /^(Paint|Layerize|Commit$|CompositeLayers|Raster|Decode |ImageDecodeTask)/,
  parse: /^Parse(HTML|AuthorStyleSheet)$/,
};

export type Category = keyof typeof EVENTS | 'other';

export function categoryOf({ kind, name }: Frame): Category {
  if (name === '(program)') return 'other';
  if (kind === 'function') return name === '(garbage collector)' ? 'gc' : 'script';
  return (Object.keys(EVENTS) as (keyof typeof EVENTS)[]).find((each) => EVENTS[each].test(name)) ?? 'other';
}

/** Self time by kind of work, the most first. The times add up to the time that the thread was busy. */
export function timeByCategory(costs: readonly FrameCost[]): { category: Category; time: Micros }[] {
  const times = new Map<Category, number>();
  for (const { frame, self } of costs) {
    const category = categoryOf(frame);
    times.set(category, (times.get(category) ?? 0) + self);
  }
  return Array.from(times, ([category, time]) => ({ category, time: micros(time) })).sort(
    (a, b) => b.time - a.time,
  );
}
