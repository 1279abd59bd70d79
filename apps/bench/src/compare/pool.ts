import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundle } from '../../cases/harness/bundle.js';
import { runRecorder } from '../../cases/harness/recorder.js';

/**
 * Each page as it is, and with about 10% more main-thread work: in a new function, in one that was there, or spread over
 * everything. `blanks` has more elements that cost next to nothing.
 */
const PAGES: Record<string, { entry: string; builds: Record<Build, Record<string, number>> }> = {
  orders: {
    entry: 'main.jsx',
    builds: { base: { ROWS: 400 }, function: { ROWS: 400, CHECKS: 170 }, spread: { ROWS: 450 } },
  },
  inbox: {
    entry: 'main.js',
    builds: {
      base: { ROWS: 200 },
      function: { ROWS: 200, CHECKS: 200 },
      slower: { ROWS: 200, PARSES: 9 },
      spread: { ROWS: 225 },
      blanks: { ROWS: 200, BLANKS: 2 },
    },
  },
};
export type Build = string;
export const PAGE_NAMES = Object.keys(PAGES);
export const buildsOf = (page: string): Build[] => Object.keys(PAGES[page].builds);

const HTML = '<!doctype html><title>Orders</title><div id="app"></div><script src="/main.js"></script>';
const STEPS = ['name', 'owner', 'amount', 'time'].map((column) => ({ click: `#${column}` }));

export const runFile = (folder: string, build: Build, round: number): string =>
  join(folder, build, `run-${round}.json.gz`);

async function record(page: string, build: Build, file: string): Promise<void> {
  const { entry, builds } = PAGES[page];
  const settings = Object.entries({ CHECKS: 0, PARSES: 1, BLANKS: 0, ...builds[build] });
  const define = Object.fromEntries(settings.map(([name, value]) => [`process.env.${name}`, `${value}`]));
  const source = fileURLToPath(new URL(`../../cases/projects/${page}`, import.meta.url));
  const built = await bundle(source, { entryPoints: [entry], sourcemap: true, define });
  const files = Object.fromEntries([...built].map(([name, body]) => [`/${name}`, { body }]));
  const routes = { '/': { body: HTML }, ...files };
  await runRecorder({ routes }, ['https://orders.test/', `--output=${file}`, '--wait=100'], STEPS);
}

async function besideTwoBusyLoops(use: () => Promise<void>): Promise<void> {
  // Each stops by itself, in case we are killed.
  const spin = 'for (const end = Date.now() + 120000; Date.now() < end; );';
  const loops = [1, 2].map(() => spawn(process.execPath, ['-e', spin], { stdio: 'ignore' }));
  await use().finally(() => {
    for (const loop of loops) loop.kill();
  });
}

/** Records the builds in turns, but for the runs that `folder` already holds. */
export async function recordPool(
  folder: string,
  page: string,
  builds: readonly Build[],
  rounds: number,
): Promise<void> {
  for (let round = 1; round <= rounds; round++) {
    for (const build of builds) {
      const file = runFile(folder, build, round);
      if (!existsSync(file)) await besideTwoBusyLoops(() => record(page, build, file));
    }
  }
}
