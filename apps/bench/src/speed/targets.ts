import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { BIN } from '../cli.js';
import { median, type Table } from '../table.js';
import type { CommandResult } from './commands.js';
import { firstPaintMs } from './first-paint.js';
import { measure } from './measure.js';

type Row = [work: string, measured: string, target: string, isMet: boolean];

/** Unpacked. */
const MEDIUM_MB = { from: 5, to: 80 };
const LARGE_MB = 300;
const RUNS = 3;

const times = (ratio: number) => (Number.isFinite(ratio) ? `${ratio.toFixed(1)}x` : 'fails');
const atLeast = (work: string, ratio: number, target: number): Row => [
  work,
  times(ratio),
  `${target}x`,
  ratio >= target,
];
const lessThanDevTools = ({ brief, devtools }: CommandResult, cost: 'ms' | 'megabytes') =>
  (devtools?.[cost] ?? Number.NaN) / (brief?.[cost] ?? Number.NaN);

function mediumRows(results: readonly CommandResult[]): Row[] {
  const ratios = results
    .filter(({ megabytes, devtools }) => devtools && megabytes >= MEDIUM_MB.from && megabytes <= MEDIUM_MB.to)
    .map((result) => lessThanDevTools(result, 'ms'));
  if (ratios.length === 0) return [];
  const work = `\`brief\` on ${ratios.length} traces of ${MEDIUM_MB.from} to ${MEDIUM_MB.to} MB, faster than DevTools`;
  return [atLeast(`${work}: median`, median(ratios), 4), atLeast(`${work}: worst`, Math.min(...ratios), 3)];
}

const largeRows = (result: CommandResult): Row[] => [
  atLeast(`\`brief\` on ${basename(result.path)}, faster than DevTools`, lessThanDevTools(result, 'ms'), 15),
  atLeast(`\`brief\` on ${basename(result.path)}, less memory`, lessThanDevTools(result, 'megabytes'), 6),
];

/** The commands that write or show a trace, on the file that `brief` reads fastest. */
async function outputRows(large: readonly CommandResult[]): Promise<Row[]> {
  const [fastest] = large.toSorted((a, b) => (a.brief?.ms ?? 0) - (b.brief?.ms ?? 0));
  if (!fastest) return [];
  const { path } = fastest;
  const folder = mkdtempSync(join(tmpdir(), 'tracebrief-bench-'));
  const output = ['-o', join(folder, 'copy.json.gz')];
  const { brief, annotate, exported } = measure(
    {
      brief: [BIN, 'brief', path],
      annotate: [BIN, 'annotate', path, ...output],
      exported: [BIN, 'export', path, ...output],
    },
    RUNS,
  );
  rmSync(folder, { recursive: true });
  const costs = {
    '`annotate` to gzip': annotate?.ms,
    '`export` to gzip': exported?.ms,
    '`view` to first paint': await firstPaintMs(path, RUNS),
  };
  return Object.entries(costs).map(([work, ms]): Row => {
    const ratio = (ms ?? Number.NaN) / (brief?.ms ?? Number.NaN);
    return [
      `${work} on ${basename(path)}, as a multiple of \`brief\``,
      times(ratio),
      'at most 3x',
      ratio <= 3,
    ];
  });
}

/** A row for each target that the measured traces are of the size for. */
export async function targetTable(
  results: readonly CommandResult[],
  slowestToolMs: number | undefined,
): Promise<Table> {
  const large = results.filter(({ megabytes }) => megabytes >= LARGE_MB);
  const rows = [...mediumRows(results), ...large.flatMap(largeRows), ...(await outputRows(large))];
  if (large.length > 0 && slowestToolMs !== undefined)
    rows.push([
      'The slowest tool on the open large trace, first call',
      `${slowestToolMs} ms`,
      'under 100 ms',
      slowestToolMs < 100,
    ]);
  return {
    title: 'Targets',
    header: ['Work', 'Measured', 'Target', 'Met'],
    rows: rows.map(([work, measured, target, isMet]) => [work, measured, target, isMet ? 'yes' : 'no']),
  };
}
