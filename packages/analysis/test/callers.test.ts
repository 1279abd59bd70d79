import { callersOf } from '@tracebrief/analysis';
import { expect, test } from 'vitest';
import { cpuProfile, read } from '../../trace/test/build.js';

test("a function's callers share its time, and a recursive call counts once", async () => {
  const trace = await read(
    cpuProfile([
      [0, ['draw', 'sort']],
      [10, ['save', 'sort']],
      [15, ['save', 'sort', 'compare', 'sort']],
      [35, ['draw', 'sort']],
      [47, ['sort']],
      [50, []],
    ]),
  );
  const [thread] = trace.threads;
  const { frames, start } = thread.slices;
  const callers = callersOf(thread, frames.findIndex(({ name }) => name === 'sort') as any);
  expect(
    callers.map(({ frame, time, calls, longest }) => [frame.name, time, calls, start[longest.slice]]),
  ).toEqual([
    ['save', 25_000, 1, 10_000],
    ['draw', 22_000, 2, 35_000],
  ]);
});
