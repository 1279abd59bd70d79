import { Readable } from 'node:stream';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { readTrace, sliceKey } from '@tracebrief/trace';
import { describe, expect, test, vi } from 'vitest';
import {
  bytesOf,
  complete,
  cpuProfile,
  pageStart,
  read,
  readPage,
  sampleEvents,
  sketch,
  task,
} from './build.js';

const events = [
  ...pageStart(),
  task(1, 10),
  complete('FunctionCall', 2, 8),
  ...sampleEvents([
    [3, ['work']],
    [9, []],
  ]),
  task(20, 5),
];
const json = JSON.stringify({ traceEvents: events });
const TREE = ['RunTask 1-11', ' FunctionCall 2-10', '  work 3-9', 'RunTask 20-25'];
const codes = (trace) => trace.diagnostics.map(({ code }) => code);

describe('a file as people save it', () => {
  test.each<[string, () => any]>([
    ['gzip', () => gzipSync(json)],
    ['gzip, a byte at a time', () => Array.from(gzipSync(json), (byte) => Uint8Array.of(byte))],
    ['gzip in two members', () => Buffer.concat([gzipSync(json.slice(0, 99)), gzipSync(json.slice(99))])],
    ['a byte-order mark', () => bytesOf(`\uFEFF${json}`)],
    [
      'pretty-printed with CRLF',
      () => bytesOf(JSON.stringify({ traceEvents: events }, null, 2).replaceAll('\n', '\r\n')),
    ],
    ['events in reverse', () => bytesOf({ traceEvents: events.toReversed() })],
    ['the bare array', () => bytesOf(events)],
    ['an array that ends in a comma', () => bytesOf(`${JSON.stringify(events).slice(0, -1)},\n`)],
    ['an array with no closing bracket', () => bytesOf(JSON.stringify(events).slice(0, -1))],
    ['an empty first event', () => bytesOf([{}, ...events])],
    ['a Blob', () => new Blob([json])],
    ['a web stream', () => new Blob([gzipSync(json)]).stream()],
    ['a Node stream', () => Readable.from([Buffer.from(json)])],
  ])('%s', async (_, input) => {
    const trace = await readTrace(input());
    expect(sketch(trace.threads[0])).toEqual(TREE);
    expect(sliceKey({ thread: trace.threads[0], slice: trace.threads[0].slices.roots[1] })).toBe('e3');
    expect(codes(trace)).not.toContain('truncated');
  });

  test('gzip is read where there is no zlib, as in a browser', async () => {
    const hidden = vi.spyOn(process, 'getBuiltinModule').mockReturnValue(undefined as any);
    const trace = await readTrace(gzipSync(json)).finally(() => hidden.mockRestore());
    expect(sketch(trace.threads[0])).toEqual(TREE);
  });

  test('metadata may come before or after the events', async () => {
    const metadata = { cpuThrottling: 4, networkThrottling: 'Slow 4G' };
    for (const file of [
      { metadata, traceEvents: events },
      { traceEvents: events, metadata },
    ]) {
      expect((await read(file)).metadata).toMatchObject(metadata);
    }
  });

  test('no throttling in the metadata means unknown', async () => {
    expect((await read(json)).metadata).toMatchObject({
      cpuThrottling: undefined,
      networkThrottling: undefined,
    });
  });

  test('progress counts the bytes of the input', async () => {
    const packed = gzipSync(json);
    const seen: number[] = [];
    const trace = await readTrace(packed, { onProgress: (bytes) => seen.push(bytes) });
    expect([seen.at(-1), trace.bytes]).toEqual([packed.length, json.length]);
  });
});

describe('missing data is reported', () => {
  test('a file cut off mid-event gives what came before', async () => {
    const trace = await read(json.slice(0, -30));
    expect(sketch(trace.threads[0])).toEqual(TREE.slice(0, 3));
    expect(codes(trace)).toContain('truncated');
  });

  test('so does a cut-off gzip file', async () => {
    const tasks = Array.from({ length: 2000 }, (_, index) => task(index * 2, 1));
    const packed = gzipSync(JSON.stringify([...pageStart(), ...tasks]), { level: 0 });
    const trace = await readTrace(packed.subarray(0, packed.length / 2));
    expect(trace.threads[0].slices.count).toBeGreaterThan(950);
    expect(codes(trace)).toContain('truncated');
  });

  test('a cut-off profile keeps the samples whose times are whole', async () => {
    const profile = JSON.stringify(
      cpuProfile(
        [
          [1, ['a']],
          [2, ['b']],
          [3, ['c']],
        ],
        900,
      ),
    );
    const trace = await read(profile.slice(0, -4));
    expect(sketch(trace.threads[0])).toEqual(['a 1-2', 'b 2-3']);
    expect(codes(trace)).toContain('truncated');
  });

  test('a full trace buffer', async () => {
    const overflow = { name: 'trace_buffer_overflowed', ph: 'M', pid: 2, tid: 2, ts: 0 };
    expect(codes(await readPage([overflow]))).toContain('data-loss');
    expect(codes(await readPage([], { dataLossOccurred: true }))).toContain('data-loss');
    expect(codes(await read(json))).not.toContain('data-loss');
  });

  test('details that are not JSON', async () => {
    const file = JSON.stringify([...events, complete('ResourceSendRequest', 1, 0, { requestId: 7 })]);
    expect(codes(await read(file.replace('"requestId":7', '"requestId":NaN')))).toContain('damaged-events');
    expect(codes(await read(file))).not.toContain('damaged-events');
  });

  test('a page with no samples', async () => {
    expect(codes(await readPage([task(1, 1)]))).toContain('no-samples');
    expect(codes(await read(json))).not.toContain('no-samples');
  });
});

describe('what is not a trace is named', () => {
  test.each<[string, any, RegExp]>([
    ['an empty file', '', /^empty file, not a trace we read: record one/],
    ['only space', ' \n', /^empty file/],
    ['a HAR', { log: { entries: [] } }, /^a HAR file, not a trace we read: .*Network panel/],
    ['a heap snapshot', '{"snapshot":{"meta":{}},"nodes":[1,2', /^a heap snapshot.*Memory panel/],
    ['a heap snapshot with sorted keys', { edges: [], nodes: [1, 2], snapshot: {} }, /^a heap snapshot/],
    ['a heap profile', { head: { selfSize: 0 }, samples: [] }, /^a heap profile/],
    ['a Lighthouse report', { lighthouseVersion: '12', audits: {} }, /^a Lighthouse report.*--save-assets/],
    ['a Perfetto protobuf', Uint8Array.of(10, 6, 8, 1, 18, 2, 0, 200), /^a Perfetto protobuf.*traceconv/],
    [
      'a protobuf whose length looks like a brace',
      Uint8Array.of(10, 123, 8, 1, 80, 2, 0, 200),
      /^a Perfetto protobuf/,
    ],
    ['UTF-16', Buffer.from(`\uFEFF${json}`, 'utf16le'), /^UTF-16 text.*UTF-8/],
    ['a zip', 'PK\x03\x04', /^a zip archive/],
    ['zstd', Buffer.from('28b52ffd04581100007b7d', 'hex'), /^a zstd file.*zstd -d/],
    ['xz', Buffer.from('fd377a585a000004e6d6b446', 'hex'), /^an xz file.*xz -d/],
    ['brotli', brotliCompressSync(json), /^binary data, perhaps brotli.*brotli -d/],
    ['brotli that starts with a bracket', brotliCompressSync(json.repeat(500)), /perhaps brotli/],
    [
      'a Git LFS pointer',
      'version https://git-lfs.github.com/spec/v1\noid sha256:',
      /^a Git LFS pointer.*git lfs pull/,
    ],
    ['prose', 'hello', /^not JSON/],
    ['other JSON', { name: 'app' }, /^JSON with no trace events/],
    ['a list of numbers', [1, 2], /^JSON with no trace events/],
    ['no events', { traceEvents: [] }, /^the trace holds no events/],
    ['damage in the middle', json.replace('"dur":8000', '"dur" 8000'), /^the JSON is damaged at byte \d+$/],
    ['two traces in one file', json + json, /^more data follows the end of the JSON/],
    ['gzip cut in its header', gzipSync(json).subarray(0, 8), /^the gzip file is empty, or cut off/],
    ['damaged gzip', gzipSync(json).fill(255, 10, 40), /^the gzip data is damaged$/],
  ])('%s', async (_, input, message) => {
    await expect(readTrace(input instanceof Uint8Array ? input : bytesOf(input))).rejects.toThrow(message);
  });
});

describe('limits', () => {
  test('a file over 4 GB is refused unread', async () => {
    await expect(readTrace([bytesOf(json)], { size: 5e9 })).rejects.toThrow(/limit of 4 GB/);
  });

  test('a small gzip file that unpacks to far more is refused after a small part of it', async () => {
    const member = gzipSync(Buffer.alloc(2 ** 24, ' '));
    const bomb = Buffer.concat([gzipSync('['), ...Array(640).fill(member)]);
    let taken = 0;
    await expect(readTrace(bomb, { onProgress: (bytes) => (taken = bytes) })).rejects.toThrow(
      /limit of 4 GB/,
    );
    expect(taken).toBeLessThan(bomb.length / 4);
  });

  test('so is a stream of unknown size, while one that only packs well is read whole', async () => {
    const member = gzipSync(Buffer.alloc(2 ** 24, ' '));
    let inflated = 0;
    const bomb = [gzipSync('['), ...Array(640).fill(member)];
    await expect(readTrace(bomb, { onProgress: (bytes) => (inflated = bytes) })).rejects.toThrow(
      /limit of 4 GB/,
    );
    expect(inflated).toBeLessThan(member.length * 64);

    const padded = await readTrace([...Array(3).fill(member), gzipSync(json)]);
    expect([padded.events.count, padded.diagnostics]).toEqual([
      (await read(json)).events.count,
      (await read(json)).diagnostics,
    ]);
  });

  test('an impossible time is left out, and reported', async () => {
    const event = { name: 'work', ph: 'X', pid: 1, tid: 1, ts: 10, dur: 5 };
    const trace = await read([event, { ...event, dur: 2 ** 64 }, { ...event, ts: -1e300 }]);
    expect(trace.bounds).toEqual({ start: 0, end: 5 });
    expect(trace.diagnostics).toMatchObject([{ code: 'damaged-events' }]);

    const profile = {
      ...cpuProfile([
        [0, ['a']],
        [1, ['b']],
        [2, []],
      ]),
      timeDeltas: [0, 1e300, 2000],
    };
    expect((await read(profile)).bounds.end).toBe(2000);
  });

  test('nesting has a limit', async () => {
    await expect(read(`[{"args":${'['.repeat(2000)}`)).rejects.toThrow(/limit of 1000 levels/);
    await expect(read(`{"a":${'['.repeat(1_100_000)}`)).rejects.toThrow(/limit of 1000000 levels/);
  });
});
