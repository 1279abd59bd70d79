import { micros, sliceRange } from '@tracebrief/trace';
import { animationsOf } from '../../insights/evidence/animations.js';
import { MECHANISM, REMOVABLE } from '../../policy.js';
import { overlapWith } from '../../ranges.js';
import { mechanism } from './mechanism.js';

/** One change starts a transition on a great many elements, as a rule on `*` does. */
export const transitions = mechanism((work) => {
  if (work.subject.type !== 'rendering') return undefined;
  const { events } = work.analysis.trace;
  // Chrome starts them after the style pass, in the same task.
  const inWork = overlapWith(work.tasks().map(({ task }) => sliceRange(work.ref.thread.slices, task)));
  const started = animationsOf(work.analysis).filter(
    ({ event, start }) =>
      events.thread(event) === work.ref.thread && inWork({ start, end: micros(start + 1) }) > 0,
  );
  if (started.length < MECHANISM.manyTransitions) return undefined;
  const names = [...new Set(started.map(({ name }) => name))];
  return {
    kind: 'transitions',
    removable: REMOVABLE.most,
    count: started.length,
    names,
    location: work.subject.changer?.code,
  };
});
