import { brotliCompressSync } from 'node:zlib';

export function sendCompressed(response, value) {
  const body = JSON.stringify(value);
  response.type('json').set('content-encoding', 'br').end(brotliCompressSync(body));
}
