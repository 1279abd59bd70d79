import { type Diagnostic, NONE } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { CONDITION } from '../policy.js';
import { mainThreads } from '../trees/tasks.js';

function starvedShare({ trace }: Analysis): number {
  const shares: number[] = [];
  let measured = 0;
  let computed = 0;
  for (const { slices } of trace.kind === 'page' ? mainThreads(trace) : []) {
    for (const task of slices.roots) {
      const [event, time] = [slices.event[task], slices.duration[task]];
      const cpu = event === NONE || time < CONDITION.measuredTask ? undefined : trace.events.cpuTime(event);
      if (cpu === undefined) continue;
      shares.push(cpu / time);
      measured += time;
      computed += cpu;
    }
  }
  if (shares.length < CONDITION.starved.tasks || measured < CONDITION.starved.time) return 1;
  const median = shares.sort((a, b) => a - b)[shares.length >> 1];
  // One long wait lowers only the total, and the jostle of a page's first moments only the median.
  const share = Math.max(median, computed / measured);
  return median > 0 && share < CONDITION.starvedCpuShare ? share : 1;
}

/** How much of a CPU the main thread got on a machine that starved it. 1 on any other. */
export const cpuShareOf = (analysis: Analysis): number => analysis.memo(starvedShare);

export function busyMachine(analysis: Analysis): Diagnostic | undefined {
  const share = cpuShareOf(analysis);
  if (share === 1) return undefined;
  return {
    code: 'busy-machine',
    message: `The machine was busy: the main thread got ${Math.round(share * 100)}% of a CPU, so its tasks are about ${(1 / share).toFixed(1)}x too long.`,
  };
}
