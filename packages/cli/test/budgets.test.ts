import { expect, test } from 'vitest';
import { five, recorded, type Shop, SIDES } from './gate-runs.js';

const SLOW = { sortMs: 3000, timingMs: 900, clickMs: 80 };
const flags = (budgets: string[]) => budgets.map((budget) => `--budget=${budget}`);
const diagnosing = (shop: Shop, ...budgets: string[]) => {
  const { cli, json } = recorded({ runs: [shop] });
  const args = ['diagnose', 'runs/0.json', ...flags(budgets)];
  return { text: () => cli(...args), json: () => json(...args) };
};

test('each budget is held to its own measure, in its own unit', async () => {
  const budgets = [
    'lcp=2.5s',
    'inp=80',
    'blocking-time=200ms',
    'bytes=50kB',
    'timing:checkout=1s',
    'cls=0.1',
  ];
  const sortRows = expect.stringContaining('sortRows');
  expect(await diagnosing(SLOW, ...budgets).json()).toMatchObject({
    code: 1,
    budgets: [
      { metric: 'lcp', limit: 2500, value: 3110, verdict: 'broken', cause: sortRows },
      { metric: 'inp', limit: 80, value: 80, verdict: 'met', cause: null },
      { metric: 'blockingTime', limit: 200, value: 2950, verdict: 'broken', cause: sortRows },
      {
        metric: 'bytes',
        limit: 50_000,
        value: 61_000,
        verdict: 'broken',
        cause: expect.stringContaining('/app.js'),
      },
      { name: 'checkout', limit: 1000, value: 900, verdict: 'met' },
      { metric: 'cls', limit: 0.1, value: 0, verdict: 'met' },
    ],
  });
});

test('the report says which budget broke and why, and one that is met exits 0', async () => {
  const { code, stdout } = await diagnosing(SLOW, 'lcp=2500').text();
  expect(code).toBe(1);
  expect(stdout).toMatch(/LCP 3110 ms is over its budget of 2500 ms\. Cause: `.*sortRows/);
  expect(await diagnosing(SLOW, 'lcp=4000').text()).toMatchObject({ code: 0, stderr: '' });
});

test.each<[Shop, string, string]>([
  [{}, 'inp=200', 'INP has a budget, but was not recorded'],
  [{}, 'lpc=200', 'user timing lpc has a budget, but was not recorded'],
  [{ bundle: 404 }, 'bytes=50kB', 'request /app.js fails with 404'],
  [{ metadata: { cutShort: ['load'] } }, 'lcp=2500', 'the recording is cut off'],
  [{}, 'lcp', 'Expected NAME=LIMIT'],
  [{}, 'lcp=5kB', 'Expected NAME=LIMIT'],
])('a budget that cannot be checked exits 2: %j %s', async (shop, budget, message) => {
  expect(await diagnosing(shop, budget).text()).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});

test("compare holds the head's median to a budget, though nothing changed", async () => {
  const { json } = recorded({ base: five(SLOW), head: five(SLOW) });
  expect(await json(...SIDES, '--budget=checkout=500')).toMatchObject({
    code: 1,
    verdict: 'over-budget',
    regressions: [],
    budgets: [{ name: 'checkout', value: 902, cause: expect.stringContaining('sortRows') }],
  });
  expect(await json(...SIDES, '--budget=timing:search=200')).toMatchObject({
    code: 2,
    verdict: 'cannot-compare',
  });
});
