// Usage: npm run compare -- FOLDER [--page NAME] [--rounds N] [--from N] [--trials N] [--skip BUILD]
// How often `compare` cries wolf, and how often it finds 10% more main-thread work, beside two busy loops.
// It records a pool into FOLDER, but for the runs that are there, and draws each comparison from the pool.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { type Comparison, compareRuns, type RunSummary } from '@tracebrief/analysis/compare';
import { openSession } from '@tracebrief/assistant';
import { comparisonReport, summarizeSession } from '@tracebrief/assistant/compare';
import { readTrace } from '@tracebrief/trace';
import { type Build, buildsOf, PAGE_NAMES, recordPool, runFile } from './pool.js';

const RUNS = 5;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    page: { type: 'string', default: 'orders' },
    rounds: { type: 'string', default: '30' },
    from: { type: 'string', default: '1' },
    skip: { type: 'string' },
    trials: { type: 'string', default: '20' },
  },
});
const [folder] = positionals;
const [rounds, from, trials] = [values.rounds, values.from, values.trials].map(Number);
if (
  !folder ||
  !PAGE_NAMES.includes(values.page) ||
  !(from >= 1 && rounds - from + 1 >= 2 * RUNS && trials >= 1)
) {
  console.error(
    `usage: compare FOLDER [--page NAME] [--rounds N] [--from N] [--trials N] [--skip BUILD], with ${2 * RUNS} rounds or more`,
  );
  process.exit(2);
}

async function summariesOf(build: Build): Promise<RunSummary[]> {
  const runs: RunSummary[] = [];
  for (let round = from; round <= rounds; round++) {
    const trace = await readTrace(readFileSync(runFile(folder, build, round)));
    runs.push(summarizeSession(await openSession(trace)));
  }
  return runs;
}

/** The same draws every time (Park and Miller's generator). */
function draws(base: RunSummary[], head: RunSummary[]): Comparison[] {
  let state = 1;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  return Array.from({ length: trials }, () => {
    // Ten different rounds, so no run is on both sides.
    const order = base.map((_, at) => ({ at, key: random() })).sort((a, b) => a.key - b.key);
    const pick = (runs: RunSummary[], first: number) =>
      order.slice(first, first + RUNS).map(({ at }) => runs[at]);
    return compareRuns(pick(base, 0), pick(head, RUNS));
  });
}

const busyMs = (runs: RunSummary[], clock: 'value' | 'cpu') =>
  runs.map(({ measures }) => Number(measures.find(({ id }) => id === 'busyTime')?.[clock]) / 1000);
const mean = (times: number[]) => times.reduce((sum, time) => sum + time) / times.length;
const deviation = (times: number[]) => Math.sqrt(mean(times.map((time) => (time - mean(times)) ** 2)));
const withSpread = (times: number[]) => `${mean(times).toFixed(0)} ± ${deviation(times).toFixed(0)}`;

/** The function that a build adds, or makes slower. */
const CHANGED: Record<Build, string> = { function: 'countDuplicates', slower: 'render' };

function shareOf(runs: RunSummary[], name: string): number {
  const totals = busyMs(runs, 'cpu');
  const times = runs.map(({ measures }) => measures.find(({ id }) => id.endsWith(` ${name}`))?.cpu ?? 0);
  return mean(times.map((time, run) => time / 1000 / totals[run]));
}

const builds = buildsOf(values.page).filter((build) => build === 'base' || build !== values.skip);
await recordPool(folder, values.page, builds, rounds);
const base = await summariesOf('base');
const headlines: string[] = [];
console.log(`${trials} draws of ${RUNS} runs against ${RUNS}, from ${base.length} runs of each build.\n`);
console.log('| Head | CPU ms | More CPU | Elapsed ms | Regression | Inconclusive | Pass |');
console.log('| --- | ---: | ---: | ---: | ---: | ---: | ---: |');
for (const build of builds) {
  const head = build === 'base' ? base : await summariesOf(build);
  const comparisons = draws(base, head);
  const more = mean(busyMs(head, 'cpu')) / mean(busyMs(base, 'cpu')) - 1;
  const cells = [
    build,
    withSpread(busyMs(head, 'cpu')),
    `${(more * 100).toFixed(1)}%`,
    withSpread(busyMs(head, 'value')),
    ...['regression', 'inconclusive', 'pass'].map(
      (outcome) => comparisons.filter(({ verdict }) => verdict === outcome).length,
    ),
  ];
  console.log(`| ${cells.join(' | ')} |`);
  // Totals are noisy. Shares within a run are the steadier measure of what one function added.
  if (build in CHANGED) {
    const [before, after] = [base, head].map((runs) => shareOf(runs, CHANGED[build]));
    const added = (after - before) / (1 - after);
    headlines.push(`${build}: ${CHANGED[build]} adds ${(added * 100).toFixed(1)}% to the base's CPU time`);
  }
  for (const each of comparisons)
    if (each.verdict !== 'pass') headlines.push(`${build}: ${comparisonReport(each).headline}`);
}
console.log(`\n${headlines.join('\n')}`);
