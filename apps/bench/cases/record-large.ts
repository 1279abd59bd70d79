// Usage: tsx cases/record-large.ts FILE.json MEGABYTES
// Records a busy React dashboard, screenshots included, for as long as it takes to reach about that size.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundle } from './harness/bundle.js';
import type { Routes, Step } from './harness/case.js';
import { runRecorder } from './harness/recorder.js';

const DASHBOARD = fileURLToPath(new URL('dashboard', import.meta.url));
const AVATAR =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>';
const ROUND: Step[] = [
  ['customers', 'total', 'em'],
  ['report', 'customer', 'ir'],
  ['orders', 'units', 'ar'],
].flatMap(([view, order, query]) => [
  { click: `#view-${view}` },
  { click: `#sort-${order}` },
  { click: '#query' },
  { type: `${query}\b\b` },
  { scroll: 3 },
  { scroll: -3 },
]);

const [file, megabytes] = process.argv.slice(2);
if (!file?.endsWith('.json') || !(Number(megabytes) > 0)) {
  console.error('usage: record-large.ts FILE.json MEGABYTES');
  process.exit(2);
}

const built = await bundle(DASHBOARD, { entryPoints: ['main.jsx', 'worker.js', 'tag.js'], sourcemap: true });
const routes: Routes = {
  '/': { body: readFileSync(join(DASHBOARD, 'index.html'), 'utf8') },
  '/api/seed': { delay: 50, body: '{"seed":7}' },
  '/avatar/*': { body: AVATAR },
  '/collect': {},
  ...Object.fromEntries([...built].map(([name, body]) => [`/${name}`, { body }])),
};

async function recordedBytes(steps: number): Promise<number> {
  await runRecorder(
    { routes },
    ['https://dashboard.test/', `--output=${file}`, '--screenshots', '--wait=100'],
    ROUND,
    steps,
  );
  return statSync(file).size;
}

// Two short trials tell what the load costs, and what each step adds.
const loadOnly = await recordedBytes(0);
const perStep = ((await recordedBytes(ROUND.length)) - loadOnly) / ROUND.length;
const steps = Math.max(0, Math.round((Number(megabytes) * 1e6 - loadOnly) / perStep));
console.log(`${Math.round((await recordedBytes(steps)) / 1e6)} MB in ${steps} steps`);
