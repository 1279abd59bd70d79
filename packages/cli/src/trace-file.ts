import { createReadStream, createWriteStream, mkdtempSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { CliError } from './errors.js';
import { withTemporary } from './temporary.js';

/** For work that reads a trace more than once: one that comes through a pipe is first saved to a temporary file. */
export async function withTraceFile<T>(path: string, work: (file: string) => Promise<T>): Promise<T> {
  const isPipe = path === '-' ? !process.stdin.isTTY : (await stat(path).catch(() => undefined))?.isFIFO();
  if (!isPipe) return work(path);
  const folder = mkdtempSync(join(tmpdir(), 'tracebrief-'));
  const file = join(folder, 'stdin');
  return withTemporary(folder, async () => {
    await pipeline(path === '-' ? process.stdin : createReadStream(path), createWriteStream(file));
    return work(file).catch((error) => {
      throw error instanceof CliError
        ? new CliError(error.message.replace(file, 'stdin'), error.exitCode)
        : error;
    });
  });
}

/** Throws if `output` is the trace at `path` under any name. */
export async function refuseToReplace(path: string, output: string): Promise<void> {
  const identity = async (file: string) => {
    const stats = await stat(file, { bigint: true }).catch(() => undefined);
    return stats && `${stats.dev} ${stats.ino}`;
  };
  const input = await identity(path === '-' ? '/dev/stdin' : path);
  if (input && input === (await identity(output))) {
    throw new CliError(`${output} is the input, which is never changed. Give another file.`);
  }
}
