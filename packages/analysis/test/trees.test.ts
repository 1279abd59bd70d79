import {
  analyze,
  bottomUp,
  busyTime,
  type CallNode,
  callTree,
  longTasks,
  search,
  timeByCategory,
  topDown,
} from '@tracebrief/analysis';
import { openRow, restKey, rowKey } from '@tracebrief/analysis/internal';
import { findByKey, fromMs } from '@tracebrief/trace';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  complete,
  cpuProfile,
  read,
  readPage,
  sampleEvents,
  type TestFrame,
  task,
} from '../../trace/test/build.js';
import { request } from '../../trace/test/build-page.js';

const lib = (functionName: string, lineNumber: number) => ({
  functionName,
  lineNumber,
  url: 'https://app.test/node_modules/ui/index.js',
  scriptId: 2,
});
const [render, work] = [lib('render', 1), lib('work', 2)];
const between = (start: number, end: number) => ({ start: fromMs(start), end: fromMs(end) });

/** A profile with one stack a millisecond. */
async function profile(stacks: TestFrame[][]) {
  const analysis = await analyze(await read(cpuProfile([...stacks, []].map((stack, time) => [time, stack]))));
  return { analysis, thread: analysis.trace.threads[0], all: analysis.trace.bounds };
}

const rows = (node: CallNode, depth = 0): string[] => [
  `${' '.repeat(depth)}${node.frame?.name} ×${node.calls.length} ${node.total / 1000}/${node.self / 1000}${node.inner ? ` ${node.inner}` : ''}`,
  ...node.children.flatMap((child) => rows(child, depth + 1)),
];

test('repeated calls are one row, in the order of their first calls', async () => {
  const { analysis, thread, all } = await profile([
    ['main', 'b'],
    ['main', 'a'],
    ['main', 'b', 'c'],
    ['main'],
    ['main', 'a'],
  ]);
  expect(rows(topDown(analysis, thread, all)!)).toEqual([
    'main ×1 5/1',
    ' b ×2 2/1',
    '  c ×1 1/1',
    ' a ×2 2/2',
  ]);
});

test('a run of library frames is one row, and its key shows every frame', async () => {
  const { analysis, thread, all } = await profile([
    [render, work, 'Row'],
    [render, work],
    [render, 'Row'],
  ]);
  const root = topDown(analysis, thread, all)!;
  expect(rows(root)).toEqual(['render ×1 3/1 library', ' Row ×2 2/2']);
  expect(rows(openRow(analysis, rowKey(root))!.node)).toEqual([
    'render ×1 3/0',
    ' work ×1 2/1',
    '  Row ×1 1/1',
    ' Row ×1 1/1',
  ]);
});

test('libraries stay unfolded where there is no other code', async () => {
  const { analysis, thread, all } = await profile([[render, work]]);
  expect(rows(topDown(analysis, thread, all)!)).toEqual(['render ×1 1/0', ' work ×1 1/1']);
});

test('recursion is one row, and counts once in a total', async () => {
  const { analysis, thread, all } = await profile([['f'], ['f', 'f'], ['f', 'f', 'f', 'g']]);
  expect(rows(topDown(analysis, thread, all)!)).toEqual(['f ×1 3/2 recursion', ' g ×1 1/1']);
  expect(bottomUp(thread, all)[0]).toMatchObject({ frame: { name: 'f' }, self: 2000, total: 3000, calls: 3 });
});

test('a window cuts the calls at its edges', async () => {
  const trace = await readPage([
    task(0, 100),
    complete('Layout', 10, 30),
    complete('Paint', 60, 30),
    task(200, 50),
    complete('MinorGC', 200, 20),
  ]);
  const [thread] = trace.threads;
  const window = between(30, 210);
  const analysis = await analyze(trace);
  expect(rows(topDown(analysis, thread, window)!)).toEqual([
    'RunTask ×2 80/30',
    ' Layout ×1 10/10',
    ' Paint ×1 30/30',
    ' MinorGC ×1 10/10',
  ]);
  const categories = timeByCategory(bottomUp(thread, window)).map(({ category, time }) => [
    category,
    time / 1000,
  ]);
  expect(Object.fromEntries(categories)).toEqual({ other: 30, paint: 30, layout: 10, gc: 10 });
  expect(busyTime(thread, window)).toBe(80_000);
  expect(longTasks(thread, window)).toEqual([{ thread, slice: 0 }]);
  expect(topDown(analysis, thread, between(120, 180))).toBeUndefined();
});

test('the event around a sampled function has no row', async () => {
  const trace = await readPage([
    task(0, 30),
    complete('FunctionCall', 0, 20),
    complete('FunctionCall', 25, 5),
    ...sampleEvents([
      [0, ['f']],
      [20, []],
    ]),
  ]);
  const tree = callTree(await analyze(trace), findByKey(trace, 'e0') as any);
  expect(rows(tree)).toEqual(['RunTask ×1 30/5', ' f ×1 20/20', ' FunctionCall ×1 5/5']);
});

test('every key of every tree opens exactly what its row stands for', async () => {
  const stack = fc.array(fc.constantFrom<TestFrame>('a', 'b', 'c', render, work), { maxLength: 5 });
  const stacks = fc.array(stack, { minLength: 8, maxLength: 25 });
  await fc.assert(
    fc.asyncProperty(stacks, fc.nat(6), fc.nat(6), fc.nat(), async (samples, from, cut, pick) => {
      const { analysis, thread } = await profile([['a'], ...samples]);
      const window = between(from / 2, samples.length + 1 - cut / 2);
      const slice = (pick % thread.slices.count) as any;
      const queue = [topDown(analysis, thread, window) ?? [], callTree(analysis, { thread, slice })].flat();
      for (const node of queue) {
        const key = rowKey(node);
        const opened = openRow(analysis, key)!.node;
        expect([opened.calls, opened.total]).toEqual([node.calls, node.total]);
        expect(findByKey(analysis.trace, key)).toMatchObject({ slice: node.calls[0] });
        queue.push(...node.children, ...(node.inner ? [opened] : []));

        const ranked = node.children.toSorted((a, b) => b.total - a.total);
        const hidden = ranked.filter((_, rank) => rank >= pick % 2 && rank !== pick % 3);
        if (hidden.length === 0) continue;
        const rest = openRow(analysis, restKey(node, hidden))!;
        const shown = rest.only ?? (hidden.length === 1 ? [rest.node] : rest.node.children);
        expect(shown.flatMap((each) => rows(each)).sort()).toEqual(
          hidden.flatMap((each) => rows(each)).sort(),
        );
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('search totals functions and finds requests in a window', async () => {
  const trace = await readPage([
    task(0, 50),
    ...sampleEvents([
      [0, ['cartTotal']],
      [10, ['other']],
      [20, ['cartTotal']],
      [50, []],
    ]),
    ...request('/cart.json', 5, 20),
    ...request('/cart-late.json', 60, 70),
  ]);
  const found = search(await analyze(trace), (texts) => texts.join().includes('cart'), between(0, 40));
  expect(found.frames).toMatchObject([{ frame: { name: 'cartTotal' }, total: 30_000, calls: 2 }]);
  expect(found.requests.map(({ key }) => key)).toEqual(['r0']);
});

test("search tries a library's original names when nothing else matches", async () => {
  const minified = {
    functionName: 'a',
    url: 'https://app.test/ui.js',
    scriptId: 2,
    lineNumber: 0,
    columnNumber: 1,
  };
  const map = { version: 3, sources: ['node_modules/ui/index.js'], names: ['commitRoot'], mappings: 'AAAAA' };
  const trace = await read(
    cpuProfile([
      [0, [minified]],
      [5, ['commitCart']],
      [9, []],
    ]),
  );
  const sourceMap = ({ url }: { url: string }) => (url === minified.url ? JSON.stringify(map) : undefined);
  const analysis = await analyze(trace, { files: { sourceMap, source: () => undefined } });
  const find = (query: string) =>
    search(analysis, (texts) => texts.join().includes(query), trace.bounds).frames.map(
      ({ frame }) => frame.name,
    );
  expect(['commit', 'commitRoot', 'node_modules/ui'].map(find)).toEqual([['commitCart'], ['a'], ['a']]);
});
