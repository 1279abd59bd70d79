import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import {
  type CompareOptions,
  type Comparison,
  compareRuns,
  type RunSummary,
  type Side,
} from '@tracebrief/analysis/compare';
import type { Session } from '@tracebrief/assistant';
import { summarizeSession } from '@tracebrief/assistant/compare';
import { CliError, causeOf } from '../errors.js';

const TRACE_FILE = /^[^.].*\.(?:json|cpuprofile|gz)$/;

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
function garbageCollector(): () => void {
  setFlagsFromString('--expose-gc');
  return runInNewContext('gc');
}

/** Enough to find the file, without the folders above it, which a public comment should not show. */
const nameOf = (file: string) => join(basename(dirname(file)), basename(file));

/** Holds one trace at a time. */
export async function compareFiles(
  paths: Record<Side, readonly string[]>,
  open: (file: string, side: Side) => Promise<Session>,
  options?: CompareOptions,
): Promise<Comparison> {
  const expand = async (side: Side) => (await Promise.all(paths[side].map(filesOf))).flat();
  const files = { base: await expand('base'), head: await expand('head') };
  const summarize = async (file: string, side: Side) => ({
    ...summarizeSession(await open(file, side)),
    name: nameOf(file),
  });
  const collectGarbage = garbageCollector();
  const runs: Record<Side, RunSummary[]> = { base: [], head: [] };
  for (const side of ['base', 'head'] as const) {
    for (const file of files[side]) {
      if (runs.base.length > 0) collectGarbage();
      runs[side].push(await summarize(file, side));
    }
  }
  return compareRuns(runs.base, runs.head, options);
}
