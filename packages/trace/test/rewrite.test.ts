import { gzipSync } from 'node:zlib';
import { readTrace } from '@tracebrief/trace';
import { withMetadataField } from '@tracebrief/trace/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesOf, task } from './build.js';

async function rewrite(bytes: Uint8Array, chunkSize = bytes.length): Promise<string> {
  const { layout } = await readTrace(bytes);
  function* reusingBuffer() {
    const buffer = new Uint8Array(chunkSize);
    for (let from = 0; from < bytes.length; from += chunkSize) {
      const chunk = bytes.subarray(from, from + chunkSize);
      buffer.set(chunk);
      yield buffer.subarray(0, chunk.length);
    }
  }
  const chunks: Uint8Array[] = [];
  for await (const chunk of withMetadataField(reusingBuffer(), layout, 'note', { é: 1 })) chunks.push(chunk);
  return Buffer.concat(chunks).toString();
}

const events = [{}, task(0, 5, { args: { metadata: { note: '}]"' } } }), task(9, 1)];
const note = { é: 1 };

test('sets the field in any layout and at any chunk size, and changes nothing else', async () => {
  const metadata = fc.oneof(
    fc.constantFrom(undefined, null, {}, 'text'),
    fc.dictionary(fc.constantFrom('note', 'a', 'metadata'), fc.jsonValue({ maxDepth: 2 })),
  );
  const file = fc.tuple(
    metadata,
    fc.boolean(),
    fc.constantFrom(0, 2),
    fc.constantFrom('', '\uFEFF', '\r\n '),
  );
  await fc.assert(
    fc.asyncProperty(
      file,
      fc.integer({ min: 1, max: 90 }),
      async ([metadata, isFirst, indent, prefix], size) => {
        const json = isFirst
          ? { metadata, traceEvents: events, z: 1 }
          : { z: 1, traceEvents: events, metadata };
        const text = JSON.stringify(json, null, indent);
        const before = JSON.parse(text);
        const kept = typeof before.metadata === 'object' ? before.metadata : {};
        expect(JSON.parse(await rewrite(bytesOf(prefix + text), size))).toEqual({
          ...before,
          metadata: { ...kept, note },
        });
      },
    ),
    { seed: 1, numRuns: 150 },
  );
});

test('keeps digits that a double cannot hold, and unpacks gzip', async () => {
  const event = '{"name":"a","ph":"X","ts":1.50,"dur":1,"id":18446744073709551615}';
  expect(await rewrite(gzipSync(`{"traceEvents":[${event}]}`))).toContain(event);
});

test.each([']', '', ',', ',]', ',{"name":"cu'])(
  'a bare array that ends in "%s" becomes an object',
  async (end) => {
    const text = JSON.stringify(events).slice(0, -1) + end;
    expect(JSON.parse(await rewrite(bytesOf(text), 7))).toEqual({ metadata: { note }, traceEvents: events });
  },
);

test('a file cut off anywhere after its events start keeps each whole event', async () => {
  const text = JSON.stringify({ traceEvents: events, metadata: { source: 'DevTools' } });
  const secondEnd = text.indexOf(JSON.stringify(events[2]));
  for (let length = secondEnd; length < text.length; length++) {
    const { traceEvents, metadata } = JSON.parse(await rewrite(bytesOf(text.slice(0, length))));
    expect(metadata.note).toEqual(note);
    const lastEnd = secondEnd + JSON.stringify(events[2]).length;
    if (length !== lastEnd) expect(traceEvents).toEqual(events.slice(0, length < lastEnd ? 2 : 3));
  }
});
