import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { access, constants, mkdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { CliError, causeOf } from './errors.js';

/** Creates the folder of `file` and checks that it can be written, so that slow work can fail early. */
export async function prepareOutput(file: string): Promise<void> {
  const existing = await stat(file).catch(() => undefined);
  // A rename would replace a device or a pipe instead of writing to it.
  if (file === '-' || /[\\/]$/.test(file) || (existing && !existing.isFile())) {
    throw new CliError(`${file}: the output must be a regular file.`);
  }
  try {
    await mkdir(dirname(file), { recursive: true });
    await access(dirname(file), constants.W_OK);
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

/** Writes `file` whole or not at all, gzipped when its name ends in `.gz`. */
export async function writeAtomically(
  file: string,
  chunks: AsyncIterable<Uint8Array | string>,
  signal?: AbortSignal,
): Promise<void> {
  await prepareOutput(file);
  // Beside the target, because a rename is atomic only within one file system.
  const partial = join(dirname(file), `.tracebrief-${randomUUID()}.partial`);
  const output = createWriteStream(partial);
  const closed = new Promise<void>((resolve) => output.once('close', resolve));
  try {
    if (/\.gz$/i.test(file)) await pipeline(chunks, createGzip(), output, { signal });
    else await pipeline(chunks, output, { signal });
    await rename(partial, file);
  } catch (error) {
    await closed;
    await rm(partial, { force: true });
    throw error instanceof Error && 'syscall' in error ? cannotWrite(file, error) : error;
  }
}

function cannotWrite(file: string, error: unknown): CliError {
  return new CliError(`${file}: cannot write there: ${causeOf(error)}.`);
}
