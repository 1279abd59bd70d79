import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Page } from 'puppeteer-core';
import { emulateDevice, emulationMetadata, liftThrottling, throttle } from './emulation.js';
import { extractEvents } from './events.js';
import { watchFence } from './fence.js';
import type { Job, Site } from './job.js';
import type { RecordOptions } from './options.js';
import { watchRequests } from './requests.js';
import { type Unfinished, watchActivity } from './settle.js';
import { collectSourceMaps, watchResources } from './sources.js';
import { forEachTarget } from './targets.js';
import { readStream, startTracing, stopTracing } from './tracing.js';
import { isSamePage, loadPage } from './visit.js';

const STILL: Record<Unfinished, string> = {
  load: 'still loading',
  requests: 'still waiting for a request',
  work: 'still busy on its main thread',
  paints: 'still painting',
  animations: 'still animating',
};

export async function preparePage(page: Page, options: RecordOptions): Promise<void> {
  page.setDefaultTimeout(options.timeout);
  page.on('dialog', (dialog) => {
    // An open dialog stops the page, so answer it unless the script listens too.
    if (page.listenerCount('dialog') === 1) dialog.accept().catch(() => {});
  });
  await emulateDevice(page, options);
}

/** Records one visit. Streams its events into `eventsFile` and returns the metadata that DevTools would save. */
export async function capture(
  page: Page,
  site: Site,
  job: Job,
  eventsFile: string,
  stop: (error: Error) => void,
) {
  const { options, script, fence, warn } = job;
  const { url } = site;
  const session = await page.createCDPSession();
  const mainFrame = (await session.send('Page.getFrameTree')).frameTree.frame.id;
  const requests = watchRequests();
  await forEachTarget(session, (target) => {
    if (fence) watchFence(target, fence, mainFrame, stop);
    return [requests.follow(target), ...throttle(target, options)];
  });
  const settle = await watchActivity(page, session, requests, options);
  const collectResources = watchResources(page, session);

  const cutShort = new Set<Unfinished>();
  function noteUnfinished(unfinished: Unfinished[]): void {
    if (unfinished.length === 0) return;
    const [open] = requests.openUrls();
    const state = unfinished.map((kind) => STILL[kind]).join(' and ');
    warn(
      `The page was ${state} after ${options.timeout} ms${open ? ` (${open})` : ''}, so the recording is cut short. --timeout allows longer.`,
    );
    for (const kind of unfinished) cutShort.add(kind);
    requests.giveUp();
  }
  let landedElsewhere = false;
  async function load(): Promise<void> {
    noteUnfinished((await loadPage(page, url)) ? await settle() : ['load']);
    landedElsewhere = !isSamePage(url, page.url());
    if (landedElsewhere) warn(`${url} led to ${page.url()}, so that is the page recorded.`);
  }

  if (options.skipLoad) await load();
  const startTime = new Date().toISOString();
  const readyAt = await startTracing(page, session, options);
  if (!options.skipLoad) await load();
  await script?.(page, site);
  if (script || options.skipLoad) noteUnfinished(await settle());
  const { stream, dataLossOccurred } = await stopTracing(session);
  if (dataLossOccurred)
    warn('Chrome lost some events, most likely to a full buffer. Record a shorter session.');

  // A script that never ends would keep the page from answering. Not awaited: Chrome answers only if one is running.
  if (cutShort.size > 0) session.send('Runtime.terminateExecution').catch(() => {});
  await liftThrottling(session);
  const mapUrls = new Map<string, string>();
  await pipeline(extractEvents(readStream(session, stream), readyAt, mapUrls), createWriteStream(eventsFile));
  return {
    enhancedTraceVersion: 1,
    source: 'DevTools',
    startTime,
    ...emulationMetadata(page, options),
    dataOrigin: 'TraceEvents',
    cutShort: cutShort.size > 0 ? [...cutShort] : undefined,
    dataLossOccurred: dataLossOccurred || undefined,
    landedElsewhere: landedElsewhere || undefined,
    sourceMaps: await collectSourceMaps(session, mainFrame, mapUrls, warn),
    resources: await collectResources(),
  };
}
