import { createReadStream } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Browser, Page } from 'puppeteer-core';
import { prepareOutput, writeAtomically } from '../atomic-write.js';
import { CliError } from '../errors.js';
import { startBrowser, stopBrowser } from './browser.js';
import { capture, preparePage } from './capture.js';
import { browserFailure, firstLine, scriptFailure } from './failures.js';
import { withFence } from './fence.js';
import { findChrome } from './find-chrome.js';
import { type Job, type Site, siteOf } from './job.js';
import { recordInTurns, withScratch } from './runs.js';
import { moveToNewTab } from './storage.js';

/** Records each URL once for each run, each time in a new browser, and yields the files as they are written. */
export async function* recordPages(urls: readonly string[], job: Job, signal: AbortSignal) {
  const chrome = findChrome(job.options.chrome);
  const outputs = urls.length === 1 ? [job.options.output] : sideOutputs(job.options.output);
  for (const output of outputs) await prepareOutput(output);
  const series = urls.map((url, side) => ({
    output: outputs[side],
    record: (file: string, mark: object) =>
      withScratch(async (scratch) => {
        // DevTools puts the metadata first, and it is known only after the events, so they wait on disk.
        const eventsFile = join(scratch, 'events');
        const metadata = await withFence(job.fence, async (flags) => {
          const browser = await startBrowser(chrome, join(scratch, 'profile'), job, flags);
          return supervise(browser, siteOf(url, urls[0]), job, eventsFile, signal).finally(() =>
            stopBrowser(browser),
          );
        });
        await writeAtomically(file, traceFile({ ...mark, ...metadata }, eventsFile), signal);
      }),
  }));
  yield* recordInTurns(series, job.options.runs, job.warn);
}

/** A folder for each side, as `compare` takes them. `output` is the folder above, or a file's name in it. */
function sideOutputs(output: string): string[] {
  const [folder, name] = /\.(json|gz)$/i.test(output)
    ? [dirname(output), basename(output)]
    : [output, 'run.json.gz'];
  return ['base', 'head'].map((side) => join(folder, side, name));
}

/** Captures, but gives up at once on an interrupt, a crash or a stray error, which could leave it waiting forever. */
async function supervise(
  browser: Browser,
  site: Site,
  job: Job,
  eventsFile: string,
  signal: AbortSignal,
): Promise<object> {
  let stop: (reason: unknown) => void = () => {};
  let userFile = job.options.setup;
  const onAbort = () => stop(signal.reason);
  const onStrayError = (error: unknown) => stop(userFile ? scriptFailure(userFile, error) : error);
  async function prepared(page: Page): Promise<Page> {
    page.on('error', () => stop(browserFailure('The page crashed during the recording.')));
    await preparePage(page, job.options);
    return page;
  }
  async function visit(): Promise<object> {
    let page = await prepared((await browser.pages())[0]);
    for (const drive of job.setUp) await drive(page, site);
    if (job.setUp.length > 0) page = await prepared(await moveToNewTab(page));
    userFile = job.options.script ?? userFile;
    return capture(page, site, job, eventsFile, stop);
  }
  signal.addEventListener('abort', onAbort);
  process.on('uncaughtException', onStrayError);
  try {
    signal.throwIfAborted();
    return await new Promise((resolve, reject) => {
      stop = reject;
      browser.on('disconnected', () => stop(browserFailure('The browser closed during the recording.')));
      visit().then(resolve, reject);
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
