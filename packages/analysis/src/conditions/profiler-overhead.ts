import { type Diagnostic, toMs } from '@tracebrief/trace';
import { PROFILER_START } from '@tracebrief/trace/internal';
import type { Analysis } from '../analysis.js';
import { CONDITION } from '../policy.js';
import { mainThreads } from '../trees/tasks.js';

export function profilerOverhead({ trace }: Analysis): Diagnostic | undefined {
  const { events } = trace;
  const threads = mainThreads(trace);
  const time = events
    .named(PROFILER_START)
    .filter((event) => threads.includes(events.thread(event)))
    .reduce((sum, event) => sum + events.duration[event], 0);
  if (time < CONDITION.noticeable) return undefined;
  return {
    code: 'profiler-overhead',
    message: `Starting the profiler blocked the main thread for ${Math.round(toMs(time))} ms, which is not the page's doing.`,
  };
}
