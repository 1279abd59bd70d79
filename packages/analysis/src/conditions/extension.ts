import { type Diagnostic, toMs } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { timeByEntity } from '../attribution/totals.js';
import { CONDITION } from '../policy.js';
import { mainThreads } from '../trees/tasks.js';

export function extension(analysis: Analysis): Diagnostic | undefined {
  const { trace } = analysis;
  const time = mainThreads(trace)
    .filter(({ slices }) => slices.frames.some(({ url }) => url.startsWith('chrome-extension:')))
    .flatMap((thread) => timeByEntity(analysis, thread, trace.bounds))
    .reduce((sum, { key, time }) => sum + (key.category === 'extension' ? time : 0), 0);
  if (time < CONDITION.noticeable) return undefined;
  return {
    code: 'extension',
    message: `Browser extensions ran for ${Math.round(toMs(time))} ms, which is in no finding. Record in a clean profile.`,
  };
}
