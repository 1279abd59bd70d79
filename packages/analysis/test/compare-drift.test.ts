import { compareRuns, type RunSummary } from '@tracebrief/analysis/compare';
import { expect, test } from 'vitest';

let recorded = 0;
const time = (id: string, subject: object, ms: number) => ({
  id,
  subject,
  unit: 'time',
  value: ms * 1000,
  cpu: ms * 1000,
});

/** Runs of a page whose script and layout take these times, on a machine that stretches each run by its factor. */
const runs = (script: number, layout: number, factors: number[], elements = 20_000) =>
  factors.map(
    (factor) =>
      ({
        fingerprint: String(recorded++),
        setup: { kind: 'page', path: '/' },
        content: { scripts: [] },
        diagnostics: [],
        faults: [],
        parts: [],
        measures: [
          time('busyTime', { type: 'metric', metric: 'busyTime' }, (script + layout) * factor),
          { id: 'elements', subject: { type: 'metric', metric: 'elements' }, unit: 'count', value: elements },
          time('render', { type: 'function', name: 'render', file: 'a.js', line: 1 }, script * factor),
          time('Layout', { type: 'activity', name: 'Layout', url: '' }, layout * factor),
        ],
      }) as unknown as RunSummary,
  );

const FAST_SPELL = [1, 1.05, 1.1, 1.15, 1.25];
const SLOW_SPELL = [1.26, 1.3, 1.32, 1.4, 1.5];
const QUIET = [1, 1.005, 1.01, 1.015, 1.02];
const worse = (base: RunSummary[], head: RunSummary[]) =>
  compareRuns(base, head).regressions.map(({ id }) => id);

test('a slow spell that falls on all of the head is no regression, and is told', () => {
  const { verdict, warnings } = compareRuns(runs(400, 200, FAST_SPELL), runs(400, 200, SLOW_SPELL));
  expect(verdict).toBe('pass');
  expect(warnings).toEqual([{ code: 'machine-drift', share: expect.closeTo(1.32 / 1.1 - 1) }]);
});

test('a fast spell is no improvement', () => {
  expect(compareRuns(runs(400, 200, SLOW_SPELL), runs(400, 200, FAST_SPELL)).improvements).toEqual([]);
});

test('slower script or slower layout is found in such a spell', () => {
  expect(worse(runs(400, 200, FAST_SPELL), runs(600, 200, SLOW_SPELL))).toContain('render');
  expect(worse(runs(400, 200, FAST_SPELL), runs(400, 300, SLOW_SPELL))).toContain('Layout');
});

test('on a quiet machine, a rise in both is a regression', () => {
  expect(worse(runs(400, 200, QUIET), runs(480, 240, QUIET))).not.toEqual([]);
});

test('a rise in both is not put down to the machine if there are more elements', () => {
  expect(worse(runs(400, 200, FAST_SPELL), runs(400, 200, SLOW_SPELL, 20_800))).not.toEqual([]);
});

const NOISY = [1, 1.1, 1.3, 1.6, 1.9];

test("a function that grows by half is found by its share, where the machine's noise hides it in its time", () => {
  // 100 to 190 ms against 160 to 304: the sides overlap, but its share is 11% in every base run and 17% in every head run.
  expect(worse(runs(100, 800, NOISY), runs(160, 800, NOISY))).toEqual(['render']);
});

test('a function whose share grows because other work shrinks is no regression', () => {
  expect(worse(runs(100, 800, NOISY), runs(100, 300, NOISY))).toEqual([]);
  expect(worse(runs(100, 800, [1, 1.1, 1.2, 1.3, 1.9]), runs(100, 200, [1.25, 1.6, 1.7, 1.8, 1.85]))).toEqual(
    [],
  );
});
