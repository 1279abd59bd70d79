import { analyze } from '@tracebrief/analysis';
import { compareRuns, type RunSummary, summarizeRun } from '@tracebrief/analysis/compare';
import { expect, test } from 'vitest';
import { instant, sampleEvents, type TestSample, task } from '../../trace/test/build.js';
import { type TestScript, traceWith } from './code/recorded.js';

let recorded = 0;
/** A run in which each function took this many milliseconds. */
const run = (times: Record<string, number>): RunSummary => ({
  fingerprint: String(recorded++),
  setup: { kind: 'page', path: '/' } as RunSummary['setup'],
  content: { paintSize: undefined, scripts: [], asksForPassword: false },
  diagnostics: [],
  faults: [],
  parts: [],
  measures: Object.entries(times).map(([name, ms]) => ({
    id: name,
    subject: { type: 'function', name, file: 'a.js', line: 1 },
    unit: 'time',
    value: ms * 1000,
  })),
});
const runs = (...times: number[]) => times.map((sort) => run({ sort }));
const names = (differences: readonly any[]) =>
  differences.map(({ subject }) => subject.name ?? subject.metric ?? subject.url);

function seededNoise() {
  let state = 7;
  return () => {
    state = (state * 16_807) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

test('five runs all above five others have the exact p of 1 in 252', () => {
  const { method, regressions } = compareRuns(runs(10, 12, 11, 13, 14), runs(60, 64, 61, 63, 62));
  expect(method).toBe('rank-test');
  expect(regressions).toMatchObject([{ base: 12_000, head: 62_000, effect: 1, p: 1 / 252 }]);
});

test('one slow base run leaves 2 of 252 splits as clear, which is too many to confirm a change', () => {
  const { verdict, inconclusive } = compareRuns(runs(10, 12, 11, 13, 60.5), runs(60, 64, 61, 63, 62));
  expect(verdict).toBe('inconclusive');
  expect(inconclusive).toMatchObject([{ effect: 23 / 25, p: 2 / 252, runsNeeded: 10 }]);
});

test('a change must be both large and consistent', () => {
  expect(compareRuns(runs(10, 11, 12, 13, 14), runs(20, 21, 22, 23, 24)).regressions).toEqual([]);
  expect(compareRuns(runs(10, 11, 12, 90, 91), runs(13, 14, 92, 93, 94)).regressions).toEqual([]);
});

test('among 100 noisy functions, false alarms stay rare and a real change is still found', () => {
  const random = seededNoise();
  const noisy = (extra: number) =>
    Array.from({ length: 5 }, () =>
      run({
        ...Object.fromEntries(Array.from({ length: 100 }, (_, at) => [`f${at}`, 20 + 50 * random()])),
        sort: 5 + extra + random(),
      }),
    );
  const trials = (extra: number) =>
    Array.from({ length: 40 }, () => compareRuns(noisy(0), noisy(extra)).regressions);
  expect(trials(0).filter((found) => found.length > 0).length).toBeLessThanOrEqual(3);
  expect(trials(50).filter((found) => names(found)[0] === 'sort')).toHaveLength(40);
});

test('many runs are tested on a seeded sample of the splits', () => {
  const side = (from: number) => runs(...Array.from({ length: 30 }, (_, at) => from + at));
  const [base, head] = [side(100), side(140)];
  const first = compareRuns(base, head);
  expect(first.regressions[0].p).toBe(1 / 4000);
  expect(compareRuns(base, head)).toEqual(first);
});

test('with too few runs only a large change counts, and the sides must not overlap', () => {
  expect(compareRuns(runs(10), runs(60))).toMatchObject({ method: 'thresholds', regressions: [] });
  expect(compareRuns(runs(10), runs(120)).regressions).toMatchObject([{ p: undefined }]);
  expect(compareRuns(runs(120), runs(10))).toMatchObject({ regressions: [], improvements: [{ effect: -1 }] });
  expect(compareRuns(runs(10, 11, 300), runs(200, 210, 220)).regressions).toEqual([]);
});

test('time that only moved to other functions is no regression', () => {
  const { regressions, moved } = compareRuns([run({ a: 80, b: 80, c: 80 })], [run({ merged: 250 })]);
  expect([regressions, names(moved)]).toEqual([[], ['merged', 'a', 'b', 'c']]);
  expect(names(compareRuns([run({ old: 200 })], [run({ renamed: 600 })]).regressions)).toEqual(['renamed']);
});

test('a large fall that cannot be confirmed is listed, and passes', () => {
  expect(compareRuns(runs(60), runs(10))).toMatchObject({ verdict: 'pass', inconclusive: [{ effect: -1 }] });
});

const summaryOf = async (events: object[], scripts: TestScript[] = []) =>
  summarizeRun(await analyze(await traceWith(scripts, events)));

const request = (url: string, bytes: number) => [
  instant('ResourceSendRequest', 1, { requestId: url, url, frame: 'F1' }),
  instant('ResourceReceiveResponse', 2, { requestId: url, statusCode: 200 }),
  instant('ResourceFinish', 3, { requestId: url, encodedDataLength: bytes }),
];

test.each([
  ['/assets/main-MLGANAAF.js', '/assets/main-VR3H6LJM.js', true],
  ['/assets/index-BxK3_a-Z.js', '/assets/index-9dkqpwzm.js', true],
  ['/static/main.3f2a9c1d.chunk.js', '/static/main.b81e77aa.chunk.js', true],
  [
    '/_next/static/Xk29dmQ_71hsPq0aLw3Ze/_buildManifest.js',
    '/_next/static/a8Jd0-2mZq7YtBn41cVxR/_buildManifest.js',
    true,
  ],
  ['/app.js?v=1', '/app.js?v=2', true],
  ['/assets/page-checkout.js', '/assets/page-settings.js', false],
  ['/img/1.png', '/img/2.png', false],
])('%s and %s are one request: %s', async (before, after, same) => {
  const base = await summaryOf(request(`https://app.test${before}`, 100_000));
  const head = await summaryOf(request(`https://app.test${after}`, 150_000));
  const [found] = compareRuns([base], [head]).regressions.filter(({ subject }) => subject.type === 'request');
  expect(found).toMatchObject({
    subject: { url: `https://app.test${after}` },
    base: same ? 100_000 : 0,
    head: 150_000,
  });
});

test('a function is blamed for its libraries and loop callbacks, also when V8 credits its caller', async () => {
  const url = 'https://app.test/app.js';
  const code = 'function onClick() {\n  count();\n}\nfunction count() {\n  rows.map((row) => kit(row));\n}';
  const frame = (functionName: string, lineNumber: number, columnNumber: number) => ({
    functionName,
    url,
    scriptId: 1,
    lineNumber,
    columnNumber,
  });
  const [onClick, count, callback] = [frame('onClick', 0, 16), frame('count', 3, 14), frame('', 4, 11)];
  const kit = {
    functionName: 'kit',
    url: 'https://app.test/node_modules/kit/a.js',
    scriptId: 2,
    lineNumber: 1,
    columnNumber: 0,
  };
  const samples: TestSample[] = [
    [0, [onClick], 2, 3],
    [10, [onClick, count, callback], 5, 21],
    [40, [onClick, count, callback, kit], 2, 1],
    [90, [onClick], 5, 3],
    [200, []],
  ];
  const { measures } = await summaryOf([task(0, 200), ...sampleEvents(samples)], [{ url, code }]);
  expect(Object.fromEntries(measures.map((each) => [names([each])[0], each.value / 1000]))).toEqual({
    onClick: 10,
    count: 190,
    blockingTime: 150,
    busyTime: 200,
    elements: 0,
    cls: 0,
    bytes: 0,
  });
});
