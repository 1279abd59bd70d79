// Recordings of a small shop, for the tests of `compare` as a required check and of budgets.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compareRuns } from '@tracebrief/analysis/compare';
import { openSession } from '@tracebrief/assistant';
import { comparisonJson, summarizeSession } from '@tracebrief/assistant/compare';
import {
  complete,
  instant,
  PAGE_URL,
  pageStart,
  read,
  sampleEvents,
  type TestFrame,
  task,
} from '../../trace/test/build.js';
import { input, navigationStart, paint, request, textLcp, until } from '../../trace/test/build-page.js';
import { runCli, tempFolder } from './run.js';

export interface Shop {
  url?: string;
  /** How long `sortRows` runs before the paint, and how much of that is on a CPU. */
  sortMs?: number;
  cpuMs?: number;
  /** What `sortRows` calls. */
  callee?: TestFrame;
  /** The status of the bundle, or 0 for a page that has none. */
  bundle?: number;
  /** A stylesheet that blocks rendering for this long. */
  styleMs?: number;
  paints?: boolean;
  paintSize?: number;
  timingMs?: number;
  clickMs?: number;
  profilerMs?: number;
  events?: object[];
  metadata?: object;
  cutOff?: boolean;
}

function shopTrace(shop: Shop, run: number): string {
  const {
    url = PAGE_URL,
    bundle = 200,
    paints = true,
    paintSize = 5000,
    styleMs = 0,
    timingMs,
    clickMs,
  } = shop;
  const { sortMs = 150, cpuMs, profilerMs, callee } = shop;
  const start = 110 + styleMs;
  const end = start + sortMs + run;
  const userTiming = { cat: 'blink.user_timing', id: '0x1' };
  const blocking = { type: 'Stylesheet', send: { renderBlocking: 'blocking' } };
  const traceEvents = [
    ...pageStart(url),
    navigationStart(10, { url }),
    ...request(url, 12, 60, { id: 'N1', type: 'Document', mimeType: 'text/html' }),
    ...(bundle
      ? request(new URL('/app.js', url).href, 62, 100, {
          bytes: bundle === 200 ? 60_000 : 100,
          response: { statusCode: bundle },
        })
      : []),
    ...(styleMs ? request('/theme.css', 62, 100 + styleMs, blocking) : []),
    ...(bundle === 200 && !styleMs
      ? [
          task(start, end - start, cpuMs ? { tdur: (cpuMs + run) * 1000 } : {}),
          ...sampleEvents([
            [start, callee ? ['sortRows', callee] : ['sortRows']],
            [end, []],
          ]),
        ]
      : []),
    ...(styleMs ? [task(end + 1, 6), complete('Layout', end + 1, 3), complete('Paint', end + 4, 3)] : []),
    ...(paints ? [paint('firstContentfulPaint', end + 10), textLcp(end + 10, { size: paintSize })] : []),
    ...(timingMs
      ? [
          instant('checkout', 1000, undefined, { ...userTiming, ph: 'b' }),
          instant('checkout', 1000 + timingMs + run, undefined, { ...userTiming, ph: 'e' }),
        ]
      : []),
    ...(clickMs ? input('click', [5000, 5001, 5002, 5000 + clickMs]) : []),
    ...(profilerMs
      ? [task(6000, profilerMs), complete('CpuProfiler::StartProfiling', 6000, profilerMs)]
      : []),
    ...(shop.events ?? []),
    until(9000 + run),
  ];
  const text = JSON.stringify({ metadata: shop.metadata, traceEvents });
  return shop.cutOff ? text.slice(0, text.length * 0.8) : text;
}

export const five = (shop: Shop = {}): Shop[] => Array(5).fill(shop);

/** Writes the folders `base` and `head`. Each run's times are a millisecond longer than those of the one before. */
export function recorded(sides: Record<string, Shop[]>) {
  const cwd = tempFolder();
  for (const [side, shops] of Object.entries(sides)) {
    mkdirSync(join(cwd, side));
    for (const [run, shop] of shops.entries())
      writeFileSync(join(cwd, side, `${run}.json`), shopTrace(shop, run));
  }
  const cli = (...args: string[]) => runCli(args, { cwd });
  const json = async (...args: string[]) => {
    const { code, stdout } = await cli(...args, '--json');
    return { code, ...JSON.parse(stdout) };
  };
  return { cwd, cli, json };
}

export const SIDES = ['compare', '--base', 'base', '--head', 'head'];

/** What `compare --json` prints, without the cost of a process. */
export async function compared(base: Shop[], head: Shop[]) {
  const summarize = async (shop: Shop, run: number) =>
    summarizeSession(await openSession(await read(shopTrace(shop, run))));
  const [before, after] = await Promise.all([base, head].map((side) => Promise.all(side.map(summarize))));
  return comparisonJson(compareRuns(before, after));
}
