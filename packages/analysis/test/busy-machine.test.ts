import { analyze } from '@tracebrief/analysis';
import { expect, test } from 'vitest';
import { readPage, task } from '../../trace/test/build.js';

/** Twenty short tasks and one of a second, each with its share of a CPU. */
async function isBusy(short: number, long: number) {
  const tasks = Array.from({ length: 20 }, (_, at) => task(at * 30, 20, { tdur: 20_000 * short }));
  const { diagnostics } = await analyze(await readPage([...tasks, task(1000, 1000, { tdur: 1e6 * long })]));
  return diagnostics.some(({ code }) => code === 'busy-machine');
}

test('a machine is busy only where short and long tasks both starve', async () => {
  expect([await isBusy(0.4, 0.4), await isBusy(0.4, 1), await isBusy(1, 0.01)]).toEqual([true, false, false]);
});
