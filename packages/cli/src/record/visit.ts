import { setTimeout as sleep } from 'node:timers/promises';
import { LONG_TASK, toMs } from '@tracebrief/trace';
import { type CDPSession, type HTTPRequest, type Page, TimeoutError } from 'puppeteer-core';
import { warn } from '../output.js';
import { browserFailure, firstLine } from './failures.js';

const POLL_MS = 50;
/** Pages that poll or stream never go quiet. */
const MAX_SETTLE_MS = 10_000;

/** Loads `url`, and says whether it finished in time. One that arrives but does not is still worth recording. */
export async function loadPage(page: Page, url: string): Promise<boolean> {
  let status = 0;
  try {
    status = (await page.goto(url))?.status() ?? 0;
  } catch (error) {
    const timedOut = error instanceof TimeoutError;
    const limit = `${page.getDefaultTimeout()} ms`;
    if (timedOut && page.url() !== 'about:blank') {
      warn(`The page was still loading after ${limit}.`);
      return false;
    }
    const reason = timedOut ? `no answer in ${limit}` : firstLine(error).replace(/ at \S+$/, '');
    throw browserFailure(`Cannot load ${url}: ${reason}.`);
  }
  if (status >= 400) throw browserFailure(`Cannot load ${url}: the server answered ${status}.`);
  return true;
}

/**
 * Returns a function that waits until no request has been open for `quietMs` and the main thread is free.
 * Puppeteer's own network idle takes a request for finished at its headers, which would cut off a large image.
 */
export function watchActivity(page: Page, session: CDPSession, quietMs: number): () => Promise<void> {
  const open = new Set<HTTPRequest>();
  let lastActivity = 0;
  const close = (request: HTTPRequest) => {
    open.delete(request);
    lastActivity = performance.now();
  };
  page.on('request', (request) => open.add(request));
  page.on('requestfinished', close).on('requestfailed', close);

  return async () => {
    lastActivity = performance.now();
    const deadline = lastActivity + quietMs + MAX_SETTLE_MS;
    while (performance.now() < deadline) {
      if (open.size > 0 || performance.now() - lastActivity < quietMs) {
        await sleep(POLL_MS);
        continue;
      }
      // The main thread answers this between tasks, and it runs no script that would show in the trace.
      const asked = performance.now();
      await session.send('Page.getFrameTree');
      if (performance.now() - asked < toMs(LONG_TASK)) return;
      lastActivity = performance.now();
    }
    // What is open by now is a stream, which should not hold up the next wait too.
    open.clear();
  };
}
