import type { CDPSession } from 'puppeteer-core';

/**
 * Calls `prepare` for the page, and for each cross-site frame, worker and service worker before it starts.
 * Each of those has a protocol session of its own, which the page's settings and events do not reach.
 */
export async function forEachTarget(
  session: CDPSession,
  prepare: (session: CDPSession) => Promise<unknown>[],
): Promise<void> {
  const attach = (target: CDPSession) => {
    target.on('sessionattached', (child) => {
      // A worker has no CPU throttling, and any target may be gone before it answers. One that is paused
      // answers only once it runs, but handles its commands in order.
      void Promise.allSettled([...attach(child), child.send('Runtime.runIfWaitingForDebugger')]);
    });
    return [
      ...prepare(target),
      target.send('Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: true, flatten: true }),
    ];
  };
  await Promise.all(attach(session));
}
