import { LONG_TASK } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { workCausesIn } from '../fixes/work/index.js';
import { SYMPTOM } from '../policy.js';
import { pageThreads, suspectOf, type WorkSuspect } from './work-suspect.js';

export function busyWorkers(analysis: Analysis): WorkSuspect[] {
  const { threads, page, bounds } = analysis.trace;
  const { time: leastTime, wait: longWait } = SYMPTOM.worker;
  const pids = new Set(pageThreads(analysis).map(({ pid }) => pid));
  return threads
    .filter(({ role, pid, name }) => role === 'worker' && (pids.has(pid) || !name.startsWith('Dedicated')))
    .filter((thread) => {
      const tasks = thread.taskTime(bounds);
      return !tasks || (tasks.longest > LONG_TASK && tasks.total >= leastTime);
    })
    .flatMap((thread) => workCausesIn(analysis, { thread, spans: [bounds], leastTime }))
    .filter(({ kind }) => kind !== 'browser')
    .map((cause) => {
      // The page stays responsive, so what hurts is the longest wait for one answer.
      const wait = cause.tasks.reduce((most, { time }) => Math.max(most, time), 0);
      const navigation = page.navigations.find(({ end }) => end >= cause.start);
      const cost = wait * SYMPTOM.weights.worker;
      return suspectOf(cause, { type: 'worker', navigation, cost, isProblem: wait > longWait });
    });
}
