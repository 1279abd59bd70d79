import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { type Comparison, compareRuns, type RunSummary } from '@tracebrief/analysis/compare';
import type { Session } from '@tracebrief/assistant';
import { summarizeSession } from '@tracebrief/assistant/compare';
import { CliError, causeOf } from '../errors.js';

const TRACE_FILE = /^[^.].*\.(?:json|cpuprofile|gz)$/;
const COLLECT_AFTER_BYTES = 50e6;

/** A folder stands for the traces in it. Any other path stands for itself, and is checked before slow work starts. */
async function filesOf(path: string): Promise<string[]> {
  try {
    if (path === '-' || !(await stat(path)).isDirectory()) return [path];
    const names = (await readdir(path)).filter((name) => TRACE_FILE.test(name));
    if (names.length === 0) throw new Error('the folder holds no .json, .gz or .cpuprofile file');
    return names.sort().map((name) => join(path, name));
  } catch (error) {
    throw new CliError(`${path}: ${causeOf(error)}`);
  }
}

/** A trace's columns lie outside the heap, so left to itself V8 lets several finished traces pile up. */
async function collectGarbage(): Promise<void> {
  const [{ setFlagsFromString }, { runInNewContext }] = await Promise.all([
    import('node:v8'),
    import('node:vm'),
  ]);
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
}

type Side = 'base' | 'head';

/** Holds one trace at a time. */
export async function compareFiles(
  paths: Record<Side, readonly string[]>,
  open: (file: string, side: Side) => Promise<Session>,
): Promise<Comparison> {
  const expand = async (side: Side) => (await Promise.all(paths[side].map(filesOf))).flat();
  const files = { base: await expand('base'), head: await expand('head') };
  let uncollectedBytes = 0;
  async function summarize(file: string, side: Side) {
    if (uncollectedBytes > COLLECT_AFTER_BYTES) {
      await collectGarbage();
      uncollectedBytes = 0;
    }
    const session = await open(file, side);
    uncollectedBytes += session.analysis.trace.bytes;
    return summarizeSession(session);
  }
  const runs: Record<Side, RunSummary[]> = { base: [], head: [] };
  for (const side of ['base', 'head'] as const) {
    // The same run twice would pass for agreement between runs.
    for (const file of new Set(files[side])) runs[side].push(await summarize(file, side));
  }
  return compareRuns(runs.base, runs.head);
}
