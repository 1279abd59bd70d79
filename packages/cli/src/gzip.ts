import { promisify } from 'node:util';
import { constants, crc32, deflateRaw } from 'node:zlib';

const deflate = promisify(deflateRaw);

const HEADER = Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff);
const LAST_BLOCK = [3, 0];
const BLOCK_BYTES = 1 << 20;
/** As many as Node's thread pool runs at once. */
const PARALLEL_BLOCKS = 4;
/** Past this, speed matters more than size: the fastest level is nearly three times as fast, and a third larger. */
const THOROUGH_BYTES = 16 << 20;

export type Chunks = Iterable<Uint8Array | string> | AsyncIterable<Uint8Array | string>;

async function* blocksOf(chunks: Chunks): AsyncGenerator<Uint8Array> {
  let parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    const part = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
    if (part.length > 0) parts.push(part);
    size += part.length;
    if (size < BLOCK_BYTES) continue;
    yield parts.length === 1 ? parts[0] : Buffer.concat(parts);
    [parts, size] = [[], 0];
  }
  if (size > 0) yield Buffer.concat(parts);
}

/**
 * One gzip stream whose blocks are packed side by side, as pigz does. zlib's own stream uses one core, which
 * made it most of the time that a large trace took. Browsers cannot read several gzip files joined together.
 */
export async function* gzip(chunks: Chunks): AsyncGenerator<Uint8Array> {
  yield HEADER;
  const packing: Promise<Uint8Array>[] = [];
  let checksum = 0;
  let size = 0;
  for await (const block of blocksOf(chunks)) {
    const level = size < THOROUGH_BYTES ? constants.Z_DEFAULT_COMPRESSION : constants.Z_BEST_SPEED;
    packing.push(deflate(block, { level, finishFlush: constants.Z_SYNC_FLUSH, chunkSize: BLOCK_BYTES / 2 }));
    checksum = crc32(block, checksum);
    size += block.length;
    if (packing.length > PARALLEL_BLOCKS) yield* packing.splice(0, 1);
  }
  yield* packing;
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(checksum, 0);
  trailer.writeUInt32LE(size % 2 ** 32, 4);
  yield Uint8Array.of(...LAST_BLOCK, ...trailer);
}
