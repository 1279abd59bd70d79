import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from 'puppeteer-core';
import type { RecordOptions } from './options.js';
import type { Requests } from './requests.js';
import { noteTimers, readScheduled } from './scheduled.js';

const POLL_MS = 100;
/** The main thread is at work when tasks take this share of its time. A light animation takes less. */
const BUSY_SHARE = 0.5;
/** How long a quiet page is given for its timers and its first paint. Many pages always have another timer. */
const LOOK_AHEAD_MS = 5000;

/** What can keep a page from being done, as `metadata.cutShort` names it. */
export type Unfinished = 'load' | 'requests' | 'work' | 'paints' | 'animations';

/**
 * Returns a function that waits until the page is done: nothing has happened for `wait` ms, and no timer or
 * animation is about to change that. If `timeout` comes first, it returns what was still going on.
 */
export async function watchActivity(
  page: Page,
  session: CDPSession,
  requests: Requests,
  { wait, timeout }: RecordOptions,
): Promise<() => Promise<Unfinished[]>> {
  /** When each kind of activity last happened, or is due to end. */
  const until = new Map<Unfinished, number>();
  const note = (kind: Unfinished) => until.set(kind, performance.now());
  session.on('PerformanceTimeline.timelineEventAdded', () => note('paints'));
  session.on('Page.frameNavigated', ({ frame }) => {
    if (frame.parentId) return;
    requests.leaveAllBut(frame.loaderId);
    until.delete('animations');
    note('load');
  });
  await Promise.all([
    session.send('Page.enable'),
    session.send('PerformanceTimeline.enable', { eventTypes: ['largest-contentful-paint'] }),
    noteTimers(session),
  ]);

  /** Watches for one interval. This runs no script, so it leaves nothing in the trace. */
  async function observe(): Promise<void> {
    const before = await taskTime(page);
    await sleep(POLL_MS);
    const after = await taskTime(page);
    if (after.busy - before.busy > (after.clock - before.clock) * BUSY_SHARE) note('work');
    until.set('requests', requests.openUrls().length > 0 ? performance.now() : requests.lastEnd());
  }

  /** When the last timer that is due before `horizon` fires. Notes the end of the animations begun by then. */
  async function lookAhead(horizon: number): Promise<number> {
    const { timers, animations, painted } = await readScheduled(session);
    const now = performance.now();
    const ends = animations.filter(({ age }) => now - age < horizon).map(({ left }) => now + left);
    if (ends.length > 0) until.set('animations', latest(ends));
    const due = timers.map((left) => now + left);
    return latest((painted ? due : [...due, now]).filter((time) => time < horizon));
  }

  return async () => {
    const start = performance.now();
    const deadline = start + wait + timeout;
    const isRecent = (time: number) => performance.now() - time < Math.max(wait, POLL_MS);
    const going = () => [...until].filter(([, time]) => isRecent(time)).map(([kind]) => kind);
    let expected = start;
    let horizon: number | undefined;
    while (performance.now() < deadline) {
      await observe();
      if (isRecent(expected) || going().length > 0) continue;
      horizon ??= performance.now() + LOOK_AHEAD_MS;
      // A navigation takes the script's context away, and is activity itself.
      expected = await lookAhead(horizon).catch(() => performance.now());
      if (!isRecent(expected) && going().length === 0) return [];
    }
    const unfinished = going();
    until.clear();
    return unfinished;
  };
}

const latest = (times: number[]) => times.reduce((a, b) => Math.max(a, b), -Infinity);

/** Seconds spent in tasks, and the clock that they were read at. */
async function taskTime(page: Page) {
  const { TaskDuration = 0, Timestamp = 0 } = await page.metrics();
  return { busy: TaskDuration, clock: Timestamp };
}
