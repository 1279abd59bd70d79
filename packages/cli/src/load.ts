import { readFileSync, statSync } from 'node:fs';
import type { FileHandle } from 'node:fs/promises';
import { basename } from 'node:path';
import { openSession, type Session } from '@tracebrief/assistant';
import { readTrace, type Trace, type TraceInput } from '@tracebrief/trace';
import { CliError, causeOf } from './errors.js';
import { localFiles } from './local-files.js';
import type { CommonOptions } from './options.js';
import { createProgress } from './progress.js';

const CHUNK_BYTES = 1 << 20;

/** Reads ahead into one of two buffers while the caller scans the other. */
async function* chunksOf(file: FileHandle): AsyncGenerator<Uint8Array> {
  const buffers = [new Uint8Array(CHUNK_BYTES), new Uint8Array(CHUNK_BYTES)];
  const readInto = (buffer: Uint8Array) => {
    const read = file.read(buffer, 0, CHUNK_BYTES, null);
    // It may fail before it is awaited, or never be awaited.
    read.catch(() => {});
    return read;
  };
  let next = readInto(buffers[0]);
  for (let turn = 1; ; turn++) {
    const { buffer, bytesRead } = await next;
    if (bytesRead === 0) return;
    next = readInto(buffers[turn % 2]);
    yield buffer.subarray(0, bytesRead);
  }
}

async function readWithProgress(input: TraceInput, label: string, screenshots: boolean, size?: number) {
  const progress = createProgress(label, size);
  try {
    const trace = await readTrace(input, { size, screenshots, onProgress: progress.update });
    // Every command needs these, and a limit that they pass should be reported with the file's name.
    void trace.threads[0]?.slices;
    return trace;
  } finally {
    progress.clear();
  }
}

async function readFile(path: string, screenshots: boolean): Promise<Trace> {
  const stats = statSync(path);
  if (stats.isDirectory()) throw new Error('is a folder, not a trace');
  const size = stats.isFile() ? stats.size : undefined;
  // Each trip to the thread pool takes longer than reading a small file.
  const isSmall = size !== undefined && size <= 2 * CHUNK_BYTES;
  const file = isSmall ? undefined : await (await import('node:fs/promises')).open(path);
  try {
    return await readWithProgress(
      file ? chunksOf(file) : readFileSync(path),
      basename(path),
      screenshots,
      size,
    );
  } finally {
    await file?.close();
  }
}

/** Reads a trace from a path, or from stdin for `-`. A failure names the file and the cause. */
async function loadTrace(path: string, screenshots: boolean): Promise<Trace> {
  try {
    if (path !== '-') return await readFile(path, screenshots);
    if (process.stdin.isTTY) throw new Error('nothing is piped in');
    return await readWithProgress(process.stdin, 'stdin', screenshots);
  } catch (error) {
    throw new CliError(`${path === '-' ? 'stdin' : path}: ${causeOf(error)}`);
  }
}

/** A command answers once, so it builds only what it needs. A server passes `lazy: false`. */
export async function loadSession(
  path: string,
  options: CommonOptions,
  { lazy = true, screenshots = false } = {},
): Promise<Session> {
  const { format, maxTokens, own, vendor } = options;
  const files = localFiles(options);
  return openSession(await loadTrace(path, screenshots), { format, maxTokens, files, own, vendor, lazy });
}
