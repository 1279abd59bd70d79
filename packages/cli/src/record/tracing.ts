import type { CDPSession, Page, Protocol } from 'puppeteer-core';
import type { RecordOptions } from './options.js';

/** What the DevTools Performance panel records, with JavaScript samples and script text. */
const CATEGORIES = [
  ...['blink.console', 'blink.user_timing', 'cppgc', 'devtools.timeline', 'loading', 'navigation', 'rail'],
  ...['v8', 'v8.execute'],
  ...[
    'devtools.target-rundown',
    'devtools.timeline',
    'devtools.timeline.frame',
    'devtools.timeline.stack',
    'devtools.v8-source-rundown',
    'devtools.v8-source-rundown-sources',
    'layout_shift.debug',
    'lighthouse',
    'v8.cpu_profiler',
    'v8.cpu_profiler.hires',
    'v8.inspector',
  ].map((name) => `disabled-by-default-${name}`),
];
const SCREENSHOTS = 'disabled-by-default-devtools.screenshot';
const BUFFER_KB = 1_200_000;
const READ_BYTES = 4 << 20;

/** Starts the recording, and returns the trace's time, in microseconds, by which the profiler had started too. */
export async function startTracing(
  page: Page,
  session: CDPSession,
  { screenshots }: RecordOptions,
): Promise<number> {
  await session.send('Tracing.start', {
    transferMode: 'ReturnAsStream',
    traceConfig: {
      recordMode: 'recordUntilFull',
      traceBufferSizeInKb: BUFFER_KB,
      excludedCategories: ['*'],
      includedCategories: screenshots ? [...CATEGORIES, SCREENSHOTS] : CATEGORIES,
    },
  });
  // V8 starts its profiler in the next script that runs, which takes hundreds of ms on a large page.
  await session.send('Runtime.evaluate', { expression: '(() => {})()' });
  const { Timestamp = 0 } = await page.metrics();
  return Timestamp * 1e6;
}

/** Ends the recording and returns the handle of Chrome's stream of it. */
export async function stopTracing(session: CDPSession) {
  const complete = new Promise<Protocol.Tracing.TracingCompleteEvent>((resolve) =>
    session.once('Tracing.tracingComplete', resolve),
  );
  await session.send('Tracing.end');
  const { stream = '', dataLossOccurred } = await complete;
  return { stream, dataLossOccurred };
}

/** The text of a browser stream, in pieces. */
export async function* readStream(session: CDPSession, handle: string): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  for (let done = false; !done; ) {
    const { data, base64Encoded, eof } = await session.send('IO.read', { handle, size: READ_BYTES });
    done = eof;
    yield base64Encoded ? decoder.decode(Buffer.from(data, 'base64'), { stream: !eof }) : data;
  }
  await session.send('IO.close', { handle });
}
