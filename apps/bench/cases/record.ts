// Usage: tsx cases/record.ts FOLDER [NAME...] [--runs N]
// Records the planted cases (all, or those named) into FOLDER, each with a truth file beside it.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { gunzipSync, gzipSync } from 'node:zlib';
import { CASES } from './catalog/index.js';
import type { NodeCase, PageCase, Truth } from './harness/case.js';
import { runRecorder } from './harness/recorder.js';
import { buildSite } from './harness/site.js';

const NETWORK_TITLES = { 'fast-4g': 'Fast 4G', 'slow-4g': 'Slow 4G' };

async function recordPage(base: string, planted: PageCase, runs: number): Promise<void> {
  const { url = 'https://larkfield.test/', wait = 600, saved, skipLoad, cpu, network } = planted;
  const { routes, maps } = await buildSite(planted);
  const flags = Object.entries({ output: `${base}.json.gz`, runs, wait, cpu, network })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `--${name}=${value}`);
  await runRecorder(routes, [url, ...flags, ...(skipLoad ? ['--skip-load'] : [])], planted.steps);

  rmSync(`${base}.maps`, { recursive: true, force: true });
  if (saved) {
    mkdirSync(`${base}.maps`);
    for (const [name, text] of maps) writeFileSync(join(`${base}.maps`, name), text);
  }
  if (saved === 'plain') {
    for (let run = 1; run <= runs; run++) dropContent(`${base}${runs > 1 ? `-${run}` : ''}.json.gz`);
  }
  writeTruth(base, planted, {
    saved: saved ?? 'full',
    includesLoad: !skipLoad,
    cpuThrottling: cpu ?? null,
    networkThrottling: network ? NETWORK_TITLES[network] : null,
  });
}

/** Leaves what DevTools saves when told not to include script and resource text. */
function dropContent(file: string): void {
  const trace = JSON.parse(gunzipSync(readFileSync(file)).toString());
  const { enhancedTraceVersion, sourceMaps, resources, ...metadata } = trace.metadata;
  const traceEvents = trace.traceEvents.filter(
    ({ cat }: { cat: string }) => !cat.endsWith('rundown-sources'),
  );
  writeFileSync(file, gzipSync(JSON.stringify({ metadata, traceEvents })));
}

function profileProgram(base: string, planted: NodeCase): void {
  const program = fileURLToPath(new URL(`programs/${planted.program}`, import.meta.url));
  const output = [`--cpu-prof-dir=${dirname(base)}`, `--cpu-prof-name=${basename(base)}.cpuprofile`];
  execFileSync(process.execPath, ['--cpu-prof', ...output, program]);
  writeTruth(base, planted);
  console.log(`${base}.cpuprofile`);
}

function writeTruth(base: string, planted: Truth, recording?: object): void {
  const { question, kind, cause, evidence, supporting, fix, compare, role } = planted;
  const truth = {
    question,
    kind,
    cause,
    evidence,
    supporting,
    fix,
    compare,
    role,
    labels: 'model-labelled',
    recording,
  };
  writeFileSync(`${base}.truth.json`, `${JSON.stringify(truth, null, 1)}\n`);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '1' } },
});
const [folder, ...names] = positionals;
if (!folder || !names.every((name) => name in CASES)) {
  console.error(`usage: record.ts FOLDER [NAME...] [--runs N]\nnames: ${Object.keys(CASES).join(' ')}`);
  process.exit(2);
}
mkdirSync(folder, { recursive: true });
for (const name of names.length > 0 ? names : Object.keys(CASES)) {
  const planted = CASES[name];
  if ('program' in planted) profileProgram(join(folder, name), planted);
  else await recordPage(join(folder, name), planted, Number(values.runs));
}
