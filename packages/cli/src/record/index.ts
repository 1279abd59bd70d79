import { createReadStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'puppeteer-core';
import { prepareOutput, writeAtomically } from '../atomic-write.js';
import { CliError } from '../errors.js';
import { warn } from '../output.js';
import { startBrowser, stopBrowser } from './browser.js';
import { capture, type Job } from './capture.js';
import { browserFailure, firstLine, scriptFailure } from './failures.js';
import { findChrome } from './find-chrome.js';
import type { RecordOptions } from './options.js';
import { removeEarlierRuns, runFile, runMark } from './runs.js';
import { loadUserScript } from './user-script.js';

/** Records `url` once for each run, each in a new browser, and yields the files as they are written. */
export async function* record(url: string, options: RecordOptions, signal: AbortSignal) {
  const script = options.script ? await loadUserScript(options.script) : undefined;
  const chrome = findChrome(options.chrome);
  await prepareOutput(options.output);
  for (let run = 1; run <= options.runs; run++) {
    const file = runFile(options.output, run, options.runs);
    await recordOnce(chrome, { url, options, script, warn }, file, runMark(run, options.runs), signal);
    // Not before there is a new run to replace them, and not so late that a failure leaves a mix.
    const strangers = run === 1 ? await removeEarlierRuns(options.output, options.runs, file) : [];
    if (strangers.length > 0) warn(`Not from this recording, and left in place: ${strangers.join(', ')}.`);
    yield file;
  }
}

async function recordOnce(
  chrome: string,
  job: Job,
  file: string,
  mark: object,
  signal: AbortSignal,
): Promise<void> {
  const scratch = await mkdtemp(join(tmpdir(), 'tracebrief-'));
  // DevTools puts the metadata first, and it is known only after the events, so they wait on disk.
  const eventsFile = join(scratch, 'events');
  try {
    const browser = await startBrowser(chrome, join(scratch, 'profile'), job.options);
    const metadata = await supervise(browser, job, eventsFile, signal).finally(() => stopBrowser(browser));
    await writeAtomically(file, traceFile({ ...mark, ...metadata }, eventsFile), signal);
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 8 });
  }
}

/** Captures, but gives up at once on an interrupt, a crash or a stray error, which could leave it waiting forever. */
async function supervise(
  browser: Browser,
  job: Job,
  eventsFile: string,
  signal: AbortSignal,
): Promise<object> {
  let stop: (reason: unknown) => void = () => {};
  const onAbort = () => stop(signal.reason);
  const onStrayError = (error: unknown) =>
    stop(job.options.script ? scriptFailure(job.options.script, error) : error);
  signal.addEventListener('abort', onAbort);
  process.on('uncaughtException', onStrayError);
  try {
    const [page] = await browser.pages();
    signal.throwIfAborted();
    return await new Promise((resolve, reject) => {
      stop = reject;
      page.on('error', () => stop(browserFailure('The page crashed during the recording.')));
      browser.on('disconnected', () => stop(browserFailure('The browser closed during the recording.')));
      capture(page, job, eventsFile).then(resolve, reject);
    });
  } catch (error) {
    if (error instanceof CliError) throw error;
    throw browserFailure(`The recording failed: ${firstLine(error)}`);
  } finally {
    signal.removeEventListener('abort', onAbort);
    process.off('uncaughtException', onStrayError);
  }
}

async function* traceFile(metadata: object, eventsFile: string): AsyncGenerator<string | Uint8Array> {
  yield `{"metadata":${JSON.stringify(metadata)},\n"traceEvents":[\n`;
  yield* createReadStream(eventsFile);
  yield ']}\n';
}
