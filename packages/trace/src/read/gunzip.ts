import { TraceError } from '../errors.js';

const OUTPUT_CHUNK = 2 ** 20;

/** Node's own zlib takes large chunks and inflates on another thread while the scanner works. */
async function* inflateInNode(zlib: typeof import('node:zlib'), chunks: AsyncIterable<Uint8Array>) {
  const options = {
    chunkSize: OUTPUT_CHUNK,
    readableHighWaterMark: 2 * OUTPUT_CHUNK,
    // Gives what there is of a file that was cut off.
    finishFlush: zlib.constants.Z_SYNC_FLUSH,
  };
  const { pipeline } = process.getBuiltinModule('node:stream');
  // Errors reach the reader through the stream itself.
  yield* pipeline(chunks, zlib.createGunzip(options), () => {}) as AsyncIterable<Uint8Array>;
}

async function* inflateInBrowser(chunks: AsyncIterable<Uint8Array>) {
  const iterator = chunks[Symbol.asyncIterator]();
  let isDrained = false;
  const compressed = new ReadableStream(
    {
      async pull(controller) {
        const { done, value } = await iterator.next();
        isDrained = done === true;
        if (done) controller.close();
        else controller.enqueue(value);
      },
      cancel: async () => void (await iterator.return?.()),
    },
    { highWaterMark: 0 },
  );
  try {
    yield* chunksOfStream(compressed.pipeThrough(new DecompressionStream('gzip')));
  } catch (error) {
    // An error after the last byte means a cut-off file, which the scanner reports.
    if (!isDrained) throw new TraceError('the gzip data is damaged', { cause: error });
  }
}

/** Safari cannot iterate a stream with `for await`. */
export async function* chunksOfStream(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel().catch(() => {});
  }
}

export async function* gunzip(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const zlib = globalThis.process?.getBuiltinModule?.('node:zlib');
  try {
    yield* zlib ? inflateInNode(zlib, chunks) : inflateInBrowser(chunks);
  } catch (error) {
    const isZlibError = error instanceof Error && 'code' in error && String(error.code).startsWith('Z_');
    throw isZlibError ? new TraceError('the gzip data is damaged', { cause: error }) : error;
  }
}
