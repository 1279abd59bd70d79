import { createReadStream, statSync } from 'node:fs';
import { basename } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { readTrace } from '@tracebrief/trace';
import { CliError, causeOf } from '../errors.js';

const CHUNK_BYTES = 1 << 20;
/** A file that is no trace shows it at its start, and the browser is about to read all of it anyway. */
const CHECKED_BYTES = 2 * CHUNK_BYTES;

/** A trace that can be read any number of times. A file is read anew, so a reload shows a new recording. */
export interface ServedTrace {
  readonly name: string;
  read(): { size: number; bytes: Readable };
}

async function piped(name: string, pipe: Readable): Promise<ServedTrace> {
  const held = await buffer(pipe);
  return { name, read: () => ({ size: held.length, bytes: Readable.from(held) }) };
}

function fileAt(path: string): ServedTrace | Promise<ServedTrace> {
  if (path === '-') {
    if (process.stdin.isTTY) throw new Error('nothing is piped in');
    return piped('stdin', process.stdin);
  }
  const stats = statSync(path);
  if (stats.isDirectory()) throw new Error('is a folder, not a trace');
  const open = () => createReadStream(path, { highWaterMark: CHUNK_BYTES });
  if (!stats.isFile()) return piped(basename(path), open());
  return { name: basename(path), read: () => ({ size: statSync(path).size, bytes: open() }) };
}

async function checkStart(file: ServedTrace): Promise<void> {
  const { size, bytes } = file.read();
  const enough = new AbortController();
  const onProgress = (read: number) => {
    if (read > CHECKED_BYTES && read < size) enough.abort();
    enough.signal.throwIfAborted();
  };
  try {
    await readTrace(bytes, { size, onProgress });
  } catch (error) {
    if (!enough.signal.aborted) throw error;
  }
}

/** A failure names the file and the cause. */
export async function openServedTrace(path: string): Promise<ServedTrace> {
  try {
    const file = await fileAt(path);
    await checkStart(file);
    return file;
  } catch (error) {
    throw new CliError(`${path === '-' ? 'stdin' : path}: ${causeOf(error)}`);
  }
}
