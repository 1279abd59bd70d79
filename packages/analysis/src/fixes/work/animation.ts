import { overlap } from '@tracebrief/trace';
import { mainThreadAnimations } from '../../insights/evidence/animations.js';
import { MECHANISM, REMOVABLE } from '../../policy.js';
import { overlapWith } from '../../ranges.js';
import { mechanism } from './mechanism.js';

/** An animation that the compositor cannot run needs style, layout or paint on every frame. */
export const animation = mechanism((work) => {
  const { subject, analysis } = work;
  if (subject.type !== 'rendering' || subject.changer || work.tasks().length < MECHANISM.manyCalls)
    return undefined;
  const running = analysis
    .memo(mainThreadAnimations)
    .filter(
      (each) => each.properties.length > 0 && analysis.trace.events.thread(each.event) === work.ref.thread,
    )
    .filter((each) => overlap(each, work.range()) > 0);
  const inWork = overlapWith(work.spans());
  const byName = new Map<string, { time: number; count: number; first: (typeof running)[number] }>();
  for (const each of running) {
    const { time = 0, count = 0, first = each } = byName.get(each.name) ?? {};
    byName.set(each.name, { time: time + inWork(each), count: count + 1, first });
  }
  const [most] = [...byName.values()].sort((a, b) => b.time - a.time);
  if (!most || most.time < work.time * MECHANISM.mostShare) return undefined;
  const { name, nodeName: element, properties } = most.first;
  return { kind: 'animation', removable: REMOVABLE.most, name, element, properties, count: most.count };
});
