import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundle } from '../../cases/harness/bundle.js';
import { runRecorder } from '../../cases/harness/recorder.js';

/** The page as it is, and with about 10% more main-thread work: in one new function, or spread over everything. */
const BUILDS = {
  base: { ROWS: 400, CHECKS: 0 },
  function: { ROWS: 400, CHECKS: 170 },
  spread: { ROWS: 450, CHECKS: 0 },
};
export type Build = keyof typeof BUILDS;
export const BUILD_NAMES = Object.keys(BUILDS) as Build[];

const PAGE = fileURLToPath(new URL('../../cases/projects/orders', import.meta.url));
const HTML = '<!doctype html><title>Orders</title><div id="app"></div><script src="/main.js"></script>';
const STEPS = ['name', 'owner', 'amount', 'time'].map((column) => ({ click: `#${column}` }));

export const runFile = (folder: string, build: Build, round: number): string =>
  join(folder, build, `run-${round}.json.gz`);

async function record(build: Build, file: string): Promise<void> {
  const settings = Object.entries(BUILDS[build]).map(([name, value]) => [`process.env.${name}`, `${value}`]);
  const define = Object.fromEntries(settings);
  const built = await bundle(PAGE, { entryPoints: ['main.jsx'], sourcemap: true, define });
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
export async function recordPool(folder: string, builds: readonly Build[], rounds: number): Promise<void> {
  for (let round = 1; round <= rounds; round++) {
    for (const build of builds) {
      const file = runFile(folder, build, round);
      if (!existsSync(file)) await besideTwoBusyLoops(() => record(build, file));
    }
  }
}
