// Usage: npm run compare -- FOLDER [--trials N] [--runs N]
// How often `tracebrief compare` cries wolf, and how often it names a planted regression of about 50 ms.
// Each trial records three sets of runs one after another, as a CI job would: unchanged, unchanged, regressed.
// Sets that FOLDER already holds are not recorded again.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { CASES } from '../../cases/catalog/index.js';
import { BIN } from '../cli.js';

const RECORDER = fileURLToPath(new URL('../../cases/record.ts', import.meta.url));
const [UNCHANGED, REGRESSED] = ['pair-1-before', 'pair-1-after'];

interface Regression {
  readonly type: string;
  readonly name?: string;
  readonly file?: string;
  readonly url?: string;
  readonly change: number;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { trials: { type: 'string', default: '20' }, runs: { type: 'string', default: '5' } },
});
const [folder] = positionals;
if (!folder) {
  console.error('usage: compare FOLDER [--trials N] [--runs N]');
  process.exit(2);
}

function recorded(set: string, name: string): string[] {
  const path = join(folder, set);
  if (!existsSync(join(path, `${name}.truth.json`))) {
    execFileSync(process.execPath, [...process.execArgv, RECORDER, path, name, '--runs', values.runs]);
  }
  return readdirSync(path).flatMap((file) => (file.endsWith('.gz') ? join(path, file) : []));
}

function regressions(base: string[], head: string[]): Regression[] {
  const args = [BIN, 'compare', '--json', '--base', ...base, '--head', ...head];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (status !== 0 && status !== 1) throw new Error(stderr);
  return JSON.parse(stdout).regressions;
}

const describe = (found: Regression[]) =>
  found.map(({ name, url, change }) => `${name ?? url} +${Math.round(change)}`).join(', ') || 'none';

const trials = Number(values.trials);
let [alarms, named] = [0, 0];
console.log('| Trial | Unchanged | Regressed |\n| --- | --- | --- |');
for (let trial = 1; trial <= trials; trial++) {
  const first = recorded(`${trial}-a`, UNCHANGED);
  const second = recorded(`${trial}-b`, UNCHANGED);
  const slower = recorded(`${trial}-c`, REGRESSED);
  const [spurious, planted] = [regressions(first, second), regressions(second, slower)];
  const culprit = planted.find(({ type }) => type !== 'metric');
  if (spurious.length > 0) alarms++;
  if (CASES[REGRESSED].evidence.every((part) => `${culprit?.name} ${culprit?.file}`.includes(part))) named++;
  console.log(`| ${trial} | ${describe(spurious)} | ${describe(planted)} |`);
}
console.log(`\nFalse alarms: ${alarms} of ${trials}. Regression named first: ${named} of ${trials}.`);
