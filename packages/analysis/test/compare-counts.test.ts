import { analyze } from '@tracebrief/analysis';
import { compareRuns, summarizeRun } from '@tracebrief/analysis/compare';
import { expect, test } from 'vitest';
import { complete, instant, readPage, task } from '../../trace/test/build.js';

/** A run of one task of `ms`, in which half of the elements are styled and half are laid out. */
async function run(ms: number, elements: number, bytes = 1000) {
  const url = 'https://app.test/app.js';
  const trace = await readPage([
    task(10, ms, { tdur: ms * 1000 }),
    complete('UpdateLayoutTree', 11, 1, undefined, { args: { elementCount: elements / 2 } }),
    complete('Layout', 13, 1, undefined, { args: { beginData: { dirtyObjects: elements / 2 } } }),
    instant('ResourceSendRequest', 1, { requestId: url, url, frame: 'F1' }),
    instant('ResourceReceiveResponse', 2, { requestId: url, statusCode: 200 }),
    instant('ResourceFinish', 3, { requestId: url, encodedDataLength: bytes }),
  ]);
  return summarizeRun(await analyze(trace));
}

const side = (times: number[], elements: number | number[], bytes?: number) =>
  Promise.all(times.map((ms, at) => run(ms, Array.isArray(elements) ? elements[at] : elements, bytes)));

const NOISY = [460, 640, 520, 600, 480];
const NOISY_AND_SLOWER = [700, 500, 580, 510, 690];
const QUIET = [500, 502, 504, 506, 508];

test('a tenth more elements is a regression where the times are too noisy to show it', async () => {
  const { verdict, regressions } = compareRuns(
    await side(NOISY, 40_000),
    await side(NOISY_AND_SLOWER, 44_000),
  );
  expect(verdict).toBe('regression');
  expect(regressions).toMatchObject([
    { subject: { metric: 'elements' }, unit: 'count', base: 40_000, head: 44_000, p: 1 / 252 },
  ]);
});

test('a tenth fewer is an improvement', async () => {
  const { improvements } = compareRuns(await side(NOISY_AND_SLOWER, 44_000), await side(NOISY, 40_000));
  expect(improvements).toMatchObject([{ subject: { metric: 'elements' } }]);
});

test.each([
  ['the times show that they cost nothing', QUIET, 40_000, [501, 503, 505, 507, 509], 60_000],
  ['the thread does far less in all', NOISY, 40_000, [260, 340, 300, 330, 270], 60_000],
  ['they are under 5% more', NOISY, 100_000, NOISY_AND_SLOWER, 104_000],
  ['they are too few to take time', NOISY, 1000, NOISY_AND_SLOWER, 3000],
  [
    'their count follows the frame rate',
    NOISY,
    [40_000, 30_000, 36_000, 32_000, 38_000],
    NOISY_AND_SLOWER,
    [42_000, 52_000, 46_000, 50_000, 44_000],
  ],
  ['there are too few runs to see that the count is steady', [460], 40_000, [500], 80_000],
])('more elements pass if %s', async (_, baseTimes, before, headTimes, after) => {
  const { verdict, metrics } = compareRuns(await side(baseTimes, before), await side(headTimes, after));
  expect(verdict).toBe('pass');
  expect(metrics.find(({ id }) => id === 'elements')?.verdict).toBe('unchanged');
});

test('noisy times do not hide an exact rise in bytes', async () => {
  const { regressions } = compareRuns(
    await side(NOISY, 0, 200_000),
    await side(NOISY_AND_SLOWER, 0, 220_000),
  );
  expect(regressions.find(({ id }) => id === 'bytes')).toMatchObject({ head: 220_000, p: 1 / 252 });
});
