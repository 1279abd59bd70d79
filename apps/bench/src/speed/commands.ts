import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { BIN, PEER } from '../cli.js';
import { median, type Table } from '../table.js';
import { type Measurement, measure, msCell, ratioCell } from './measure.js';

const LARGE_MB = 100;
const BARE_PARSE = `const bytes = fs.readFileSync(process.argv[1]); JSON.parse(bytes[0] === 31 ? zlib.gunzipSync(bytes) : bytes)`;

const unpackedMegabytes = (path: string): number =>
  (path.endsWith('.gz') ? gunzipSync(readFileSync(path)).length : statSync(path).size) / 1e6;

const runsFor = (megabytes: number) => (megabytes > LARGE_MB ? 3 : 9);

export type CommandResult = { readonly path: string; readonly megabytes: number } & Partial<
  Record<'brief' | 'devtools' | 'parse' | 'diagnose' | 'compare', Measurement>
>;

export function measureCommands(path: string): CommandResult {
  const megabytes = unpackedMegabytes(path);
  const commands = {
    brief: [BIN, 'brief', path],
    devtools: [PEER, 'summary', path],
    parse: ['--eval', BARE_PARSE, path],
    diagnose: [BIN, 'diagnose', path],
    compare: [BIN, 'compare', '--base', path, '--head', path],
  };
  return { path, megabytes, ...measure(commands, runsFor(megabytes)) };
}

/** `brief` beside DevTools and a bare `JSON.parse`, and the other commands beside `brief`. */
export function commandTables(results: readonly CommandResult[]): Table[] {
  return [
    {
      title: 'File to opening context: whole-process medians',
      header: [
        'Trace',
        'MB',
        '`brief` ms',
        'DevTools ms',
        'Faster',
        '`JSON.parse` ms',
        'Faster',
        '`brief` MB',
        'DevTools MB',
        'Less',
        'ms a MB',
      ],
      rows: results.map(({ path, megabytes, brief, devtools, parse }) => [
        basename(path),
        Math.round(megabytes),
        msCell(brief),
        msCell(devtools),
        ratioCell(devtools?.ms, brief?.ms),
        msCell(parse),
        ratioCell(parse?.ms, brief?.ms),
        Math.round(brief?.megabytes ?? 0),
        devtools ? Math.round(devtools.megabytes) : '',
        ratioCell(devtools?.megabytes, brief?.megabytes),
        ((brief?.ms ?? 0) / megabytes).toFixed(1),
      ]),
    },
    {
      title: 'Other commands, as a multiple of `brief`',
      header: ['Trace', '`diagnose`', '`compare`, per trace'],
      rows: results.map(({ path, brief, diagnose, compare }) => [
        basename(path),
        ratioCell(diagnose?.ms, brief?.ms, 2),
        ratioCell(compare && compare.ms / 2, brief?.ms, 2),
      ]),
    },
  ];
}

export function startupTable(): Table {
  const { help, empty } = measure({ help: [BIN, '--help'], empty: ['--eval', '0'] }, 21);
  return {
    title: 'Start-up',
    header: ['`--help` ms', 'Empty Node ms', 'Ratio'],
    rows: [[msCell(help), msCell(empty), ratioCell(help?.ms, empty?.ms, 2)]],
  };
}

/** Firefox's profiler-cli loads a profile into a daemon, which is stopped outside the timing. */
function firefoxLoadMs(command: string, path: string): number | undefined {
  const started = performance.now();
  const { status } = spawnSync(command, ['load', path, '--session', `bench-${process.pid}`], {
    stdio: 'ignore',
  });
  const ms = performance.now() - started;
  spawnSync(command, ['stop', `bench-${process.pid}`], { stdio: 'ignore' });
  return status === 0 ? ms : undefined;
}

/** `firefox` is the path of Firefox's `profiler-cli`, which needs Node 24. */
export function profileTable(paths: readonly string[], firefox: string | undefined): Table {
  const rows = paths.map((path) => {
    const megabytes = unpackedMegabytes(path);
    const rounds = Array.from({ length: runsFor(megabytes) }, () => ({
      ours: measure({ brief: [BIN, 'brief', path] }, 1).brief?.ms ?? Number.NaN,
      theirs: (firefox && firefoxLoadMs(firefox, path)) || Number.NaN,
    }));
    const [ours, theirs] = [
      median(rounds.map(({ ours }) => ours)),
      median(rounds.map(({ theirs }) => theirs)),
    ];
    return [
      basename(path),
      Math.round(megabytes),
      Math.round(ours),
      Math.round(theirs) || 'not run',
      ratioCell(theirs, ours),
    ];
  });
  return {
    title: 'CPU profiles',
    header: ['Profile', 'MB', '`brief` ms', '`profiler-cli load` ms', 'Faster'],
    rows,
  };
}
