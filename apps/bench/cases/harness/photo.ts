import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'jpeg-js';
import { WORK } from './workspace.js';

/** A generated JPEG. Encoding is slow, so the build does it and the server reads the result. */
export function photo([width, height, quality]: [number, number, number]): Uint8Array {
  const file = join(WORK, `photo-${width}x${height}-${quality}.jpg`);
  if (!existsSync(file)) {
    // Grain keeps the picture above the entropy at which Chrome takes it for a placeholder.
    const data = new Uint8Array(width * height * 4).map((_, index) => {
      const grain = (Math.imul(index ^ (index >> 7), 0x9e3779b1) >>> 24) / 8;
      return 120 + 80 * Math.sin((index >> 2) / width / 90 + (index % 4)) + grain;
    });
    writeFileSync(file, encode({ width, height, data }, quality).data);
  }
  return readFileSync(file);
}
