import { randomUUID } from 'node:crypto';
import { createWriteStream, openSync } from 'node:fs';
import { access, constants, mkdir, readlink, realpath, rename, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { CliError, causeOf } from './errors.js';
import { type Chunks, gzip } from './gzip.js';
import { withTemporary } from './temporary.js';

const ANY_WRITE_PERMISSION = 0o222;

/** The file that a link leads to, whether or not it exists yet. A rename would replace the link itself. */
async function behindLinks(file: string): Promise<string> {
  const target = await readlink(file).catch(() => undefined);
  return target === undefined ? file : behindLinks(resolve(await realpath(dirname(file)), target));
}

/**
 * Creates the folder of `file` and checks that it can be written, so that slow work can fail early. Returns
 * where it really is, and its permissions if it exists.
 */
export async function prepareOutput(file: string): Promise<{ path: string; mode?: number }> {
  try {
    const existing = await stat(file).catch((error) => {
      if (error.code !== 'ENOENT') throw error;
    });
    // A rename would replace a device or a pipe instead of writing to it.
    if (file === '-' || /[\\/]$/.test(file) || (existing && !existing.isFile())) {
      throw new CliError(`${file}: the output must be a regular file.`);
    }
    // A rename does not ask for the file's own permission, and root is never refused it.
    if (existing && !(existing.mode & ANY_WRITE_PERMISSION)) {
      throw new CliError(`${file} is read-only. Give another file.`);
    }
    if (existing) await access(file, constants.W_OK);
    const path = await behindLinks(file);
    await mkdir(dirname(path), { recursive: true });
    await access(dirname(path), constants.W_OK);
    return { path, mode: existing ? existing.mode : undefined };
  } catch (error) {
    throw explained(file, error);
  }
}

/** Writes `file` whole or not at all, gzipped when its name ends in `.gz`. Ctrl-C leaves nothing behind. */
export async function writeAtomically(file: string, chunks: Chunks, signal?: AbortSignal): Promise<void> {
  const { path, mode } = await prepareOutput(file);
  // Beside the target, because a rename is atomic only within one file system.
  const partial = join(dirname(path), `.tracebrief-${randomUUID()}.partial`);
  await withTemporary(partial, async () => {
    // Opened at once, so that it cannot appear after it has been cleaned up.
    const output = createWriteStream(partial, { fd: openSync(partial, 'wx', mode) });
    await pipeline(/\.gz$/i.test(file) ? gzip(chunks) : chunks, output, { signal });
    await rename(partial, path);
  }).catch((error) => {
    throw explained(file, error);
  });
}

const explained = (file: string, error: unknown): unknown =>
  error instanceof Error && 'syscall' in error
    ? new CliError(`${file}: cannot write there: ${causeOf(error)}.`)
    : error;
