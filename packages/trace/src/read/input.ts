import { TraceError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { chunksOfStream, gunzip } from './gunzip.js';
import { lookAhead } from './look-ahead.js';

/** JSON or gzip. Chunks are not kept, so a source may reuse its buffer. */
export type TraceInput =
  | Uint8Array
  | ArrayBuffer
  | Blob
  | ReadableStream<Uint8Array>
  | AsyncIterable<Uint8Array>
  | Iterable<Uint8Array>;

export interface ReadOptions {
  /** Called with the number of input bytes read so far. */
  onProgress?(bytesRead: number): void;
  /** A stream's size in bytes, where known. It lets an oversized file be refused without reading it all. */
  size?: number;
  /** Keeps the pictures in the `args` of `Screenshot` events, which can be most of a file. */
  screenshots?: boolean;
}

/** Compressed bytes go in by small pieces, so that the ratio so far is known. */
const GZIP_PIECE = 2 ** 18;
/** Recordings pack 5 to 30 times. Far past that, a file's unpacked size is forecast from its ratio so far. */
const SUSPECT_RATIO = 100;

const tooLarge = () => new TraceError('the trace is over the limit of 4 GB unpacked: record a shorter one');

const notBytes = () =>
  new TypeError(
    'A trace is read from bytes, a Blob or a stream of bytes. For a path, pass createReadStream(path).',
  );

async function* chunksOf(input: TraceInput): AsyncGenerator<Uint8Array> {
  if (input instanceof Uint8Array) yield input;
  else if (input instanceof ArrayBuffer) yield new Uint8Array(input);
  else if (typeof input !== 'object' || input === null) throw notBytes();
  else if ('getReader' in input) yield* chunksOfStream(input);
  else if ('stream' in input && 'size' in input) yield* chunksOfStream(input.stream());
  else if (Symbol.asyncIterator in input || Symbol.iterator in input) yield* input;
  else throw notBytes();
}

/** In bytes as stored, or 0 where that is not known. */
export function sizeOf(input: TraceInput, options?: ReadOptions): number {
  const sized: { byteLength?: number; size?: number } = Object(input);
  return sized.byteLength ?? sized.size ?? options?.size ?? 0;
}

/** The input's JSON in chunks, unpacked if it starts as gzip does. No JSON starts so. */
export async function* jsonChunks(input: TraceInput, options: ReadOptions = {}): AsyncGenerator<Uint8Array> {
  const size = sizeOf(input, options);
  if (size > LIMITS.bytes) throw tooLarge();
  const source = chunksOf(input);
  let next = await source.next();
  if (!next.done && !ArrayBuffer.isView(next.value)) throw notBytes();
  while (!next.done && next.value.length === 0) next = await source.next();
  const isGzip = !next.done && next.value[0] === 0x1f && (next.value[1] ?? 0x8b) === 0x8b;

  async function* pieces() {
    for (; !next.done; next = await source.next()) {
      const chunk = next.value;
      const step = isGzip ? GZIP_PIECE : 2 ** 22;
      for (let from = 0; from < chunk.length; from += step) {
        const piece = chunk.subarray(from, from + step);
        // Inflating runs ahead of the source, so it gets a copy.
        yield isGzip ? new Uint8Array(piece) : piece;
      }
    }
  }
  const stored = lookAhead(pieces());

  let read = 0;
  async function* counted() {
    for await (const piece of stored.chunks) {
      read += piece.length;
      yield piece;
      options.onProgress?.(read);
    }
  }

  let unpacked = 0;
  try {
    for await (const chunk of isGzip ? gunzip(counted()) : counted()) {
      unpacked += chunk.length;
      if (unpacked > LIMITS.bytes) throw tooLarge();
      const ratio = unpacked / read;
      const mostStored = LIMITS.bytes / ratio;
      if (ratio > SUSPECT_RATIO && (size ? size > mostStored : await stored.exceeds(mostStored)))
        throw tooLarge();
      yield chunk;
    }
    if (isGzip && unpacked === 0)
      throw new TraceError('the gzip file is empty, or cut off before any of its content');
  } finally {
    // Closes a file that was refused early. Not awaited: a stalled source must not hold up the error.
    source.return(undefined).catch(() => {});
  }
}
