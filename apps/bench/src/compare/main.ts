// Usage: npm run compare -- FOLDER [--trials N] [--runs N]
// How often `tracebrief compare` cries wolf, and how often it names a planted regression of about 50 ms.
// Each trial records three sets of runs one after another, as a CI job would: unchanged, unchanged, regressed.
// Sets that FOLDER already holds are not recorded again.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildCases } from '../../cases/harness/build.js';
import type { Variant } from '../../cases/harness/case.js';
import { findCases } from '../../cases/harness/catalog.js';
import { recordVariant } from '../../cases/harness/record.js';
import { BIN } from '../cli.js';

const [PAIR] = await findCases(['regression']);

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

async function recorded(set: string, variant: Variant): Promise<string[]> {
  const path = join(folder, set);
  const runs = Number(values.runs);
  if (!existsSync(path) || readdirSync(path).length < runs) {
    mkdirSync(path, { recursive: true });
    await recordVariant(PAIR, variant, join(path, 'run'), runs);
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

await buildCases([PAIR]);
const trials = Number(values.trials);
let [alarms, named] = [0, 0];
console.log('| Trial | Unchanged | Regressed |\n| --- | --- | --- |');
for (let trial = 1; trial <= trials; trial++) {
  const first = await recorded(`${trial}-a`, 'fixed');
  const second = await recorded(`${trial}-b`, 'fixed');
  const slower = await recorded(`${trial}-c`, 'slow');
  const [spurious, planted] = [regressions(first, second), regressions(second, slower)];
  const culprit = planted.find(({ type }) => type !== 'metric');
  if (spurious.length > 0) alarms++;
  if (PAIR.truth.evidence.every((part) => `${culprit?.name} ${culprit?.file}`.includes(part))) named++;
  console.log(`| ${trial} | ${describe(spurious)} | ${describe(planted)} |`);
}
console.log(`\nFalse alarms: ${alarms} of ${trials}. Regression named first: ${named} of ${trials}.`);
