import { busyTime, workThreads } from '@tracebrief/analysis';
import { overlap, type Thread, type TimeRange } from '@tracebrief/trace';
import { identifier, LookupError, ms, quoted } from '../text/index.js';
import type { Session } from '../types.js';

const MAX_BUSY_THREADS = 4;
const MAX_LISTED_THREADS = 12;
const MIN_BUSY = 1000;

/** `t3 "DedicatedWorker thread"`. The first word is what the `thread` argument takes. */
export const threadLabel = (session: Session, { index, name }: Thread): string =>
  `t${index}${name && ` ${identifier(session, name)}`}`;

/** The page's main thread in a window: the busiest, where a navigation moved the page to another process. */
export function mainThreadIn({ analysis }: Session, window: TimeRange): Thread {
  const { page, threads } = analysis.trace;
  const navigations = page.navigations.filter((navigation) => overlap(navigation, window) > 0);
  const candidates = [...new Set(navigations.flatMap(({ mainThread }) => mainThread ?? []))];
  if (candidates.length > 1) candidates.sort((a, b) => busyTime(b, window) - busyTime(a, window));
  return candidates[0] ?? threads[0];
}

/** By `t3`, `3`, its role or a part of its name. The threads come busiest first, so the first match is the best. */
export function findThread(session: Session, wanted: string): Thread {
  const { threads } = session.analysis.trace;
  const index = /^t?(\d+)\b/.exec(wanted)?.[1];
  const text = wanted.toLowerCase();
  const found = index
    ? (threads[Number(index)] ?? threads.find(({ tid }) => String(tid) === wanted))
    : (threads.find(({ role, name }) => role === text || name.toLowerCase() === text) ??
      threads.find(({ name }) => session.redactor.text(name).toLowerCase().includes(text)));
  if (found) return found;
  const labels = threads.slice(0, MAX_LISTED_THREADS).map((thread) => threadLabel(session, thread));
  const more = threads.length > labels.length ? `, and so on to t${threads.length - 1}` : '';
  throw new LookupError(`No thread ${quoted(session, wanted)}. The threads are ${labels.join(', ')}${more}.`);
}

export function otherThreadsLine(session: Session, shown: Thread, window: TimeRange): string | undefined {
  const busy = workThreads(session.analysis.trace)
    .filter((thread) => thread !== shown)
    .map((thread) => ({ thread, time: thread.taskTime(window)?.total ?? busyTime(thread, window) }))
    .filter(({ time }) => time >= MIN_BUSY)
    .sort((a, b) => b.time - a.time);
  if (busy.length === 0) return undefined;
  const labels = busy
    .slice(0, MAX_BUSY_THREADS)
    .map(({ thread, time }) => `${threadLabel(session, thread)} ${ms(time)}`);
  if (busy.length > labels.length) labels.push(`+${busy.length - labels.length} more`);
  return `Other busy threads: ${labels.join(', ')}`;
}
