import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { median } from '../table.js';

export interface Measurement {
  readonly ms: number;
  readonly megabytes: number;
}

const PEAK_MEMORY = fileURLToPath(new URL('peak-memory.cjs', import.meta.url));

/** A whole Node process, from start to exit. Undefined if it fails. */
function runOnce(args: readonly string[]): Measurement | undefined {
  const started = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--require', PEAK_MEMORY, ...args], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  return status === 0 ? { ms: performance.now() - started, megabytes: Number(output[3]) / 1024 } : undefined;
}

/** Medians of several commands. They take turns, so that a slow spell of the machine falls on all alike. */
export function measure<Name extends string>(
  commands: Record<Name, readonly string[]>,
  runs: number,
): Partial<Record<Name, Measurement>> {
  const results = new Map((Object.keys(commands) as Name[]).map((name) => [name, [] as Measurement[]]));
  for (let run = 0; run < runs; run++) {
    for (const [name, done] of results) {
      const result = runOnce(commands[name]);
      if (result) done.push(result);
      else results.delete(name);
    }
  }
  const medians = [...results].map(([name, all]) => [
    name,
    { ms: median(all.map(({ ms }) => ms)), megabytes: median(all.map(({ megabytes }) => megabytes)) },
  ]);
  return Object.fromEntries(medians);
}

export const msCell = (result: Measurement | undefined) => (result ? Math.round(result.ms) : 'fails');
export const ratioCell = (a: number | undefined, b: number | undefined, digits = 1) =>
  a && b ? `${(a / b).toFixed(digits)}x` : '';
