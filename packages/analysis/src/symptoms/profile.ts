import { lengthOf } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { type WorkCause, workCausesIn } from '../fixes/work/index.js';
import { SYMPTOM } from '../policy.js';
import { busyTime } from '../trees/tasks.js';
import { suspectOf, type WorkSuspect } from './work-suspect.js';

/** A tool or a server that runs none of the user's code, and shows no mechanism, is doing what it is for. */
function hasRemedy(cause: WorkCause): boolean {
  return cause.kind === 'library' ? cause.library.caller !== undefined : cause.removable > 0;
}

/** For a file that is not a page: where its busiest thread spent its time. */
export function hotCode(analysis: Analysis): WorkSuspect[] {
  const { kind, threads, diagnostics, bounds } = analysis.trace;
  const [thread] = threads;
  if (kind === 'page' || !thread) return [];
  const busy = busyTime(thread, bounds);
  const isReliable =
    kind === 'profile' && !diagnostics.some(({ code }) => code === 'few-samples' || code === 'sample-gaps');
  const bad = SYMPTOM.hotCode;
  return workCausesIn(analysis, { thread, spans: [bounds], leastTime: busy * SYMPTOM.profileShare }).map(
    (cause) => {
      const time = cause.kind === 'plugin' ? cause.call.time : cause.time;
      const share = time / busy;
      const isLarge =
        share >= bad.share &&
        time >= lengthOf(bounds) * bad.ofRecording &&
        time >= (cause.kind === 'modules' && cause.package ? SYMPTOM.slowLoading : bad.time);
      return suspectOf(cause, {
        type: 'profile',
        share,
        cost: time,
        isProblem: isReliable && isLarge && hasRemedy(cause),
      });
    },
  );
}
