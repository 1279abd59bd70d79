import { workThreads } from '@tracebrief/analysis';
import type { Session } from '@tracebrief/assistant';
import { costsIn } from './costs.js';
import { searchTrace } from './search.js';

const LONGEST_TURN_MS = 10;

const rest = () => new Promise((resolve) => setTimeout(resolve));

/** Does, between the page's questions, what the first search and the first table of packages would wait for. */
export async function warmUp(session: Session): Promise<void> {
  const { trace, code } = session.analysis;
  let rested = performance.now();
  for (const frame of workThreads(trace).flatMap(({ slices }) => slices.frames)) {
    code.locate(frame);
    if (performance.now() - rested < LONGEST_TURN_MS) continue;
    await rest();
    rested = performance.now();
  }
  await rest();
  searchTrace(session, '');
  await rest();
  costsIn(session, trace.threads[0], trace.bounds, 'package');
}
