// Measures the built app: the longest pause while a trace opens, and the time to draw a frame at every zoom.
// With --daily, what a user waits for in `tracebrief view` instead, which needs the command line built.
// With no argument, the trace is a generated one of a million slices.
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Page } from 'playwright-core';
import { launch, serve } from '../test/browser.js';
import { measureDailyUse } from './daily-use.js';
import { writeDenseTrace } from './dense-trace.js';

const SLICES = 1_000_000;
const FRAMES_PER_ZOOM = 40;
const FRAME_BUDGET_MS = 16;
const SCREEN = { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 2 };

/** Opens a file while a timer ticks on the page's thread. The longest gap between ticks bounds every task. */
async function timeOpening(page: Page, path: string) {
  const ticks = await page.evaluateHandle(() => {
    const times: number[] = [];
    return { times, timer: setInterval(() => times.push(performance.now()), 4) };
  });
  await page.locator('input[type=file]').setInputFiles(path);
  await page.getByRole('application', { name: 'Flame chart' }).waitFor({ timeout: 300_000 });
  return ticks.evaluate(async ({ times, timer }) => {
    const shown = performance.now();
    await new Promise((resolve) => setTimeout(resolve, 500));
    clearInterval(timer);
    const pause = times.reduce((most, time, at) => Math.max(most, time - (times[at - 1] ?? time)), 0);
    return { total: shown - times[0], pause };
  });
}

/** Pans to and fro, which redraws even at the edge. A frame runs from the wheel event until every canvas's pixels can be read. */
function timeFrames(page: Page): Promise<number[]> {
  return page.getByRole('application', { name: 'Flame chart' }).evaluate(async (chart, frames) => {
    const times: number[] = [];
    for (let frame = 0; frame < frames; frame++) {
      await new Promise(requestAnimationFrame);
      const began = performance.now();
      chart.dispatchEvent(new WheelEvent('wheel', { deltaX: frame < frames / 2 ? 30 : -30 }));
      // React renders in a microtask, and a canvas puts off its drawing until the pixels are needed.
      await Promise.resolve();
      for (const canvas of document.querySelectorAll('canvas'))
        canvas.getContext('2d')?.getImageData(0, 0, 1, 1);
      times.push(performance.now() - began);
    }
    return times.sort((a, b) => a - b);
  }, FRAMES_PER_ZOOM);
}

async function measure(page: Page, path: string): Promise<boolean> {
  const { total, pause } = await timeOpening(page, path);
  const megabytes = Math.round((await stat(path)).size / 1e6);
  console.log(`${basename(path)}, ${megabytes} MB: open in ${Math.round(total)} ms`);
  console.log(`Longest pause of the page meanwhile: ${Math.round(pause)} ms\n`);
  console.log('| Zoom | Median frame, ms | 95th percentile | Slowest |\n| ---: | ---: | ---: | ---: |');

  let isFast = true;
  const zoomIn = page.getByRole('button', { name: 'Zoom in' });
  for (let zoom = 1, isLast = false; !isLast; zoom *= 2) {
    const times = await timeFrames(page);
    const [median, high, slowest] = [0.5, 0.95, 1].map((share) => times[Math.ceil(share * times.length) - 1]);
    console.log(`| ${zoom}× | ${median.toFixed(1)} | ${high.toFixed(1)} | ${slowest.toFixed(1)} |`);
    isFast &&= high < FRAME_BUDGET_MS;
    isLast = await zoomIn.isDisabled();
    if (!isLast) await zoomIn.click();
  }
  return isFast;
}

const folder = await mkdtemp(join(tmpdir(), 'tracebrief-'));
const [browser, app] = await Promise.all([launch(), serve()]);
try {
  const {
    values,
    positionals: [given],
  } = parseArgs({ allowPositionals: true, options: { daily: { type: 'boolean' } } });
  const path = given ? resolve(process.env.INIT_CWD ?? '', given) : join(folder, 'million-slices.json');
  if (!given) await writeDenseTrace(path, SLICES);
  const page = await browser.newPage(SCREEN);
  await page.goto(app.url);
  if (!(await (values.daily ? measureDailyUse : measure)(page, path))) process.exitCode = 1;
} finally {
  await Promise.all([browser.close(), app.close(), rm(folder, { recursive: true })]);
}
