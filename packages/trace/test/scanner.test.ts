import { gzipSync } from 'node:zlib';
import { readTrace, type Trace, TraceError } from '@tracebrief/trace';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesOf, complete, cpuProfile, pageStart, sampleEvents, task } from './build.js';

const text = fc.oneof(
  fc.string({ unit: 'grapheme', maxLength: 6 }),
  fc.string({
    unit: fc.constantFrom('"', '\\', '\n', '}', ']', '{', ',', ':', 'é', '価', '🛒', '\0'),
    maxLength: 6,
  }),
);

/** Multiples of 1/8 are exact in any notation. */
const time = fc.integer({ min: -8e6, max: 8e6 }).map((eighths) => eighths / 8);
const event = fc.record(
  {
    name: text,
    cat: text,
    ph: fc.constantFrom('X', 'I', 'b', 'n'),
    pid: fc.integer({ min: -1, max: 3 }),
    tid: fc.integer({ min: 0, max: 2 ** 33 }),
    ts: time,
    dur: time.map(Math.abs),
    id: fc.oneof(fc.nat(), text),
    args: fc.dictionary(text, fc.jsonValue({ maxDepth: 2, stringUnit: 'grapheme' }), { maxKeys: 2 }),
    tts: fc.jsonValue({ maxDepth: 1 }),
  },
  { requiredKeys: ['ph', 'ts'] },
);

const styles = {
  plain: (json: unknown) => JSON.stringify(json),
  pretty: (json: unknown) => JSON.stringify(json, null, '\t').replaceAll('\n', '\r\n'),
  escaped: (json: unknown) =>
    JSON.stringify(json).replace(
      /[^\0-~]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
    ),
  exponents: (json: unknown) =>
    JSON.stringify(json, (key, value) =>
      key === 'ts' || key === 'dur' ? `<${value.toExponential()}>` : value,
    ).replace(/"<(-?[\d.]+e[+-]\d+)>"/g, '$1'),
};

const eventsOf = ({ events, origin }: Trace) =>
  Array.from({ length: events.count }, (_, row: any) => ({
    name: events.name(row),
    cat: events.category(row),
    ph: events.phase(row),
    pid: events.thread(row).pid,
    tid: events.thread(row).tid,
    ts: events.start[row] + origin,
    dur: events.duration[row],
    id: events.joinId(row),
    args: events.args(row),
  }));

test('the scanner agrees with JSON.parse at every chunk boundary', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(event, { minLength: 1, maxLength: 3 }),
      fc.constantFrom(...Object.values(styles)),
      fc.nat(),
      fc.jsonValue({ maxDepth: 2, stringUnit: 'grapheme' }),
      async (events, style, seed, note) => {
        const rotated = events.map((each) => {
          const entries = Object.entries(each);
          return Object.fromEntries([...entries.splice(seed % entries.length), ...entries]);
        });
        const metadata = { note };
        const file = style(
          seed % 2 ? { metadata, traceEvents: rotated } : { traceEvents: rotated, metadata },
        );
        const parsed = JSON.parse(file);
        const expected = JSON.stringify([
          parsed.metadata.note,
          parsed.traceEvents.map(
            ({ name = '', cat = '', ph, pid = 0, tid = 0, ts, dur = 0, id, args = {} }) => ({
              name,
              cat,
              ph,
              pid,
              tid,
              ts,
              dur: ph === 'X' ? dur : 0,
              id: id?.toString(),
              args,
            }),
          ),
        ]);
        // The scanner waits for a file's first 64 bytes, so leading space puts every boundary to the test.
        const bytes = bytesOf(' '.repeat(64) + file);
        const splits = Array.from({ length: bytes.length - 63 }, (_, at) => [
          bytes.subarray(0, at + 64),
          bytes.subarray(at + 64),
        ]);
        for (const chunks of [...splits, Array.from(bytes, (byte) => Uint8Array.of(byte))]) {
          const trace = await readTrace(chunks);
          const actual = JSON.stringify([trace.metadata.field('note'), eventsOf(trace)]);
          if (actual !== expected) expect(actual).toBe(expected);
        }
      },
    ),
    { seed: 1, numRuns: 20 },
  );
});

test('a value larger than the scanner’s window is read whole', async () => {
  const long = 'a"\\é'.repeat(600_000);
  const trace = await readTrace(
    bytesOf({ metadata: { list: [long, [long]] }, traceEvents: [complete('Work', 0, 1, { long })] }),
  );
  expect(trace.metadata.field('list')).toEqual([long, [long]]);
  expect(trace.events.args(0 as any)).toEqual({ data: { long } });
});

const samples: any = [
  [1, ['a']],
  [2, ['a', 'b']],
  [3, ['(garbage collector)']],
  [4, []],
];
const originals = [
  bytesOf({
    metadata: {
      sourceMaps: [{ url: 'u', sourceMap: { sourcesContent: ['x'] } }],
      resources: [{ url: 'u', content: 'c' }],
    },
    traceEvents: [
      ...pageStart(),
      task(0, 5),
      complete('FunctionCall', 1, 3, { url: 'u', lineNumber: 1 }),
      complete('ScriptCatchup', 1, 0, { scriptId: 1, sourceText: 'a' }),
      ...sampleEvents(samples),
    ],
  }),
  bytesOf(cpuProfile(samples)),
];

test('damaged input gives a sound trace or a TraceError, and never hangs', async () => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...bytesOf('"\\{}[],:-e.0199')));
  const edit = fc.tuple(fc.nat(), fc.nat(3), fc.array(byte, { maxLength: 2 }));
  let loaded = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...originals, gzipSync(originals[0])),
      fc.array(edit, { minLength: 1, maxLength: 3 }),
      fc.nat(),
      async (original, edits, cut) => {
        const bytes = [...original];
        for (const [at, removed, added] of edits) bytes.splice(at % bytes.length, removed, ...added);
        const trace = await readTrace(
          Uint8Array.from(cut % 4 ? bytes : bytes.slice(0, cut % bytes.length)),
        ).catch((error) => {
          expect(error).toBeInstanceOf(TraceError);
        });
        if (!trace) return;
        loaded++;
        for (const { slices } of trace.threads)
          expect(Array.from(slices.self as any).every((self: any) => self >= 0)).toBe(true);
        const { scripts, resources, sourceMaps } = trace.sources;
        for (const each of [...scripts, ...resources]) each.text();
        for (const map of sourceMaps) map.sourceContent(0);
        expect(trace.diagnostics).toBeInstanceOf(Array);
      },
    ),
    { seed: 2, numRuns: 2500 },
  );
  expect(loaded).toBeGreaterThan(200);
});
