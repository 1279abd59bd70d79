import { interactionPath } from '@tracebrief/analysis';
import { expect, test } from 'vitest';
import { instant, sampleEvents, task } from '../../../trace/test/build.js';
import { input } from '../../../trace/test/build-page.js';
import { analysisOf, calling, changing, doing, findings, frame } from './page.js';

test("an input's path runs through its phases, and leaves out what ran after its frame", async () => {
  const analysis = await analysisOf([
    ...input('click', [1100, 1300, 1500, 1560]),
    ...calling(1000, '/app.js', 300),
    ...calling(1300, '/app.js', 200),
    ...frame(1520),
    task(1530, 200),
  ]);
  const path = interactionPath(analysis, analysis.trace.page.interactions[0]);
  expect(path.map(({ type, phase, start, end }) => [phase ?? type, (end - start) / 1000])).toEqual([
    ['inputDelay', 200],
    ['processing', 200],
    ['presentation', 24],
    ['presentation', 36],
  ]);
});

test('a fix lowers INP only as far as the next slowest interaction', async () => {
  const click = (start: number, length: number, id: number) => [
    ...input('click', [start, start, start + length, start + length], id),
    task(start, length),
  ];
  const samples = sampleEvents([
    [1000, ['sortRows']],
    [1600, []],
    [3000, ['drawMap']],
    [3450, []],
  ]);
  const [first, second] = await findings([...click(1000, 600, 1), ...click(3000, 450, 2), ...samples]);
  expect([first.at, first.saving]).toEqual(['sortRows', { metric: 'INP', time: 150_000, total: 600_000 }]);
  expect([second.at, second.saving.metric, second.saving.total]).toEqual(['drawMap', 'interaction', 450_000]);
});

test('a change that starts hundreds of transitions is named as that', async () => {
  const started = Array.from({ length: 300 }, (_, at) =>
    instant('Animation', 1030 + at, { name: 'color' }, { ph: 'b', id: at }),
  );
  const [finding] = await findings([
    ...input('click', [1000, 1000, 1010, 1510]),
    task(1000, 10),
    changing(1005, 'switchTheme'),
    ...doing('UpdateLayoutTree', 1020, undefined, 480),
    ...started,
  ]);
  expect(finding).toMatchObject({
    kind: 'transitions',
    at: 'switchTheme',
    cause: { count: 300, names: ['color'] },
  });
});

test('slow interactions beyond those that are explained gain alike', async () => {
  const starts = Array.from({ length: 30 }, (_, at) => 1000 + at * 900);
  const keys = starts.flatMap((start, at) => [
    ...input('keydown', [start, start, start + 500, start + 500], at + 1),
    task(start, 500),
  ]);
  const [finding] = await findings([
    ...keys,
    ...sampleEvents(
      starts.flatMap((start) => [
        [start, ['search']],
        [start + 500, []],
      ]),
    ),
  ]);
  expect([finding.saving.metric, finding.saves]).toEqual(['INP', 500 * finding.cause.removable]);
});
