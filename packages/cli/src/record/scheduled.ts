import type { CDPSession } from 'puppeteer-core';

/** What a quiet page still has ahead of it, in milliseconds from now. */
export interface Scheduled {
  /** Below zero for one that has fired, whose effect may be still to come. */
  timers: number[];
  /** `age` is the time since the animation was started. */
  animations: { age: number; left: number }[];
  painted: boolean;
}

const TIMERS = "Symbol.for('tracebrief.timers')";
/** An animation that runs for longer, such as a countdown or a slow zoom, is decoration. Only its delay counts. */
const MAX_ANIMATION_MS = 10_000;

/**
 * No protocol command lists a page's timers, so the page notes them. The wrappers have no URL and the names of
 * the functions that they wrap, so that a profile shows them as those.
 */
const NOTE_TIMERS = `if (window === top) {
  const due = new Map(), now = performance.now.bind(performance), { apply } = Reflect;
  Object.defineProperty(window, ${TIMERS}, { value: () => [...due.values()].map((time) => time - now()) });
  window.setTimeout = new Proxy(setTimeout, { apply: function setTimeout(native, self, args) {
    const id = apply(native, self, args);
    if (args[1] > 20) due.set(id, now() + Number(args[1]));
    return id;
  } });
  window.clearTimeout = new Proxy(clearTimeout, { apply: function clearTimeout(native, self, args) {
    due.delete(args[0]);
    return apply(native, self, args);
  } });
}`;

/** A wrapper's frame on top of a timer event's stack, where the page's own call belongs. */
export const TIMER_WRAPPER_FRAME =
  /(?<="stackTrace":\[)\{[^{}]*"functionName":"(?:set|clear)Timeout"[^{}]*"url":""\},?/;

const READ_SCHEDULED = `(() => {
  const roots = [document];
  for (const root of roots) for (const { shadowRoot } of root.querySelectorAll('*')) if (shadowRoot) roots.push(shadowRoot);
  const animations = roots.flatMap((root) => root.getAnimations())
    .filter(({ playState, playbackRate, timeline }) => playState === 'running' && playbackRate > 0 && timeline === document.timeline)
    .map(({ effect, currentTime, playbackRate }) => {
      const { delay, activeDuration } = effect.getComputedTiming();
      const end = delay + (activeDuration > ${MAX_ANIMATION_MS} ? 0 : activeDuration);
      return { age: currentTime / playbackRate, left: (end - currentTime) / playbackRate };
    });
  return {
    timers: window[${TIMERS}]?.() ?? [],
    animations: animations.filter(({ left }) => left > 0),
    painted: performance.getEntriesByName('first-contentful-paint').length > 0,
  };
})()
//# sourceURL=pptr:internal`;

export const noteTimers = (session: CDPSession) =>
  session.send('Page.addScriptToEvaluateOnNewDocument', { source: NOTE_TIMERS });

/** Runs a little script, which shows in the trace: call it only when the page is quiet. */
export async function readScheduled(session: CDPSession): Promise<Scheduled> {
  const { result, exceptionDetails } = await session.send('Runtime.evaluate', {
    expression: READ_SCHEDULED,
    returnByValue: true,
  });
  // The page may have replaced any of the functions that the script calls.
  return exceptionDetails ? { timers: [], animations: [], painted: true } : result.value;
}
