import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Page } from 'puppeteer-core';
import { emulate } from './browser.js';
import { extractEvents } from './events.js';
import type { RecordOptions } from './options.js';
import { collectSourceMaps, watchResources } from './sources.js';
import { readStream, startTracing, stopTracing } from './tracing.js';
import type { UserScript } from './user-script.js';
import { loadPage, watchActivity } from './visit.js';

export interface Job {
  url: string;
  options: RecordOptions;
  script?: UserScript;
}

/** Records one visit. Streams its events into `eventsFile` and returns the metadata that DevTools would save. */
export async function capture(page: Page, { url, options, script }: Job, eventsFile: string) {
  page.setDefaultTimeout(options.timeout);
  page.on('dialog', (dialog) => {
    // An open dialog stops the page, so answer it unless the script listens too.
    if (page.listenerCount('dialog') === 1) dialog.accept().catch(() => {});
  });
  const session = await page.createCDPSession();
  const emulation = await emulate(page, options);
  const settle = watchActivity(page, session, options.wait);
  const collectResources = watchResources(page, session);
  const load = async () => {
    if (await loadPage(page, url)) await settle();
  };

  if (options.skipLoad) await load();
  const startTime = new Date().toISOString();
  await startTracing(session, options.screenshots);
  if (!options.skipLoad) await load();
  await script?.(page);
  if (script || options.skipLoad) await settle();
  const stream = await stopTracing(session);

  await Promise.all([page.emulateCPUThrottling(null), page.emulateNetworkConditions(null)]);
  const mapUrls = new Map<string, string>();
  await pipeline(extractEvents(readStream(session, stream), mapUrls), createWriteStream(eventsFile));
  return {
    enhancedTraceVersion: 1,
    source: 'DevTools',
    startTime,
    ...emulation,
    dataOrigin: 'TraceEvents',
    sourceMaps: await collectSourceMaps(session, mapUrls),
    resources: await collectResources(),
  };
}
