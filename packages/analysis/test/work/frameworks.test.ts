import { describe, expect, test } from 'vitest';
import {
  complete,
  FRAME,
  instant,
  PAGE_URL,
  sampleEvents,
  type TestSample,
  task,
} from '../../../trace/test/build.js';
import { pageLoad } from '../../../trace/test/build-page.js';
import { traceWith } from '../code/recorded.js';
import {
  APP,
  alternating,
  causesOf,
  inPackage,
  inScript,
  layout,
  longTask,
  outline,
  react,
  timer,
  timerTask,
} from './build.js';

const render = react('render');
const byReact = [{ ...render, scriptId: '9', lineNumber: 2, columnNumber: 1 }];
/** A task of React's scheduler, which no timer or event announces. */
const scheduled = (start: number, length: number) => [
  task(start, length),
  complete('FunctionCall', start, length, byReact[0]),
];
const rows = alternating((at) => (at % 2 ? [render, 'Row'] : [render]));

describe('updates', () => {
  test("a component that renders again and again takes the framework's time too", async () => {
    const causes = await causesOf(longTask(rows));
    expect(outline(causes)).toEqual(['rerender Row 500']);
    expect(causes[0].evidence.components).toMatchObject([{ name: 'Row', count: 50 }]);
  });

  test('the handler that sets an update off does not answer for it', async () => {
    const samples = alternating((at) => ['onClick', render, ...(at % 2 ? ['Row'] : [])]);
    expect(outline(await causesOf(longTask(samples)))).toEqual(['rerender Row 500']);
  });

  test.each([
    [4, 'rerender Row 500'],
    [4 / 3, 'script format 375'],
  ])('a helper with 1/%d of an update', async (every, expected) => {
    const isHelper = (at: number) => (every === 4 ? at % 4 === 0 : at % 4 !== 0);
    const samples = alternating((at) => (isHelper(at) ? [render, 'Row', 'format'] : [render]));
    expect(outline(await causesOf(longTask(samples)))[0]).toBe(expected);
  });

  test("the framework's own work goes to a component that was hardly sampled", async () => {
    const samples: TestSample[] = [
      [1000, [render]],
      [1010, [render, 'Table']],
      [1011, [render]],
    ];
    expect(outline(await causesOf(longTask(samples)))).toEqual(['rerender Table 500']);
  });

  test('samples with cut stacks do not make one long render many', async () => {
    const samples = Array.from({ length: 50 }, (_, index): TestSample[] => [
      [1000 + index * 10, [render, 'Chart', 'compare']],
      [1001 + index * 10, [render, 'Chart']],
      [1009 + index * 10, ['compare']],
    ]);
    expect((await causesOf(longTask(samples.flat())))[0]).toMatchObject({
      kind: 'script',
      time: 450_000,
      isInLoop: false,
    });
  });

  test.each([
    ['grows the page', 5100, 'framework Row 800'],
    ['leaves the page as large as it was', 100, 'rerender Row 800'],
  ])('a large layout that %s', async (_, total, expected) => {
    const before = layout(10, 1, 100, total === 100 ? 5100 : 100);
    expect(
      outline(await causesOf(longTask(rows, before, task(1500, 300), layout(1500, 300, 5000, 5100)))),
    ).toEqual([expected]);
  });

  test("a library's own component is the cause when it has most of the update", async () => {
    const styled = inPackage('styled-components/index.js')('inject');
    const samples = alternating((at) => (at % 10 ? [render, styled] : [render, 'Bar']));
    expect((await causesOf(longTask(samples)))[0]).toMatchObject({
      kind: 'repeatedCall',
      library: { package: 'styled-components' },
      component: { name: 'Bar' },
    });
  });

  test('a render is traced to the timer that set state', async () => {
    const samples: TestSample[] = [
      [1000, ['tick']],
      [1001, [render, 'Clock']],
      [1401, []],
    ];
    const [cause] = await causesOf([
      timer(900, 100),
      ...timerTask(1000, 1),
      ...scheduled(1001, 400),
      ...sampleEvents(samples),
    ]);
    expect(cause.evidence.triggers).toMatchObject([
      { type: 'scheduled' },
      { type: 'update', by: { code: { name: 'tick' } } },
    ]);
  });

  test('a slow layout goes with a render that yielded before its commit', async () => {
    const samples: TestSample[] = [
      [1000, [render, 'List']],
      [1005, [render]],
      [1010, []],
    ];
    const commit = instant('InvalidateLayout', 1008, { stackTrace: byReact });
    const causes = await causesOf([
      ...scheduled(1000, 5),
      ...scheduled(1005, 5),
      ...sampleEvents(samples),
      commit,
      task(1020, 900),
      layout(1020, 900),
    ]);
    expect(causes).toMatchObject([{ kind: 'rendering', basis: 'inferred', location: { name: 'List' } }]);
  });
});

describe('stacks', () => {
  test.each([
    ['popHydrationState', false],
    ['throwOnHydrationMismatch', true],
  ])('React hydrates, in %s', async (name, hasFailed) => {
    const causes = await causesOf([
      ...pageLoad(),
      ...longTask([
        [1000, [render, react(name)]],
        [1050, [render]],
      ]),
    ]);
    expect(causes).toMatchObject([{ kind: 'hydration', hasFailed }]);
  });

  test("Vue's deep watcher is found in the file of a function that ran beside it", async () => {
    const code = 'function markDirty() {}\nwatch(rows, markDirty, { deep: true });\n';
    const markDirty = { functionName: 'markDirty', url: APP, scriptId: 1, lineNumber: 0, columnNumber: 18 };
    const flush = inPackage('@vue/runtime-core/index.js')('flushJobs');
    const traverse = inPackage('@vue/reactivity/index.js')('traverse');
    const events = longTask([
      [1000, [flush, traverse]],
      [1499, [flush, markDirty]],
    ]);
    expect(await causesOf(traceWith([{ url: APP, code }], events))).toMatchObject([
      { kind: 'library', phase: { name: 'a deep watcher' }, location: { file: APP, line: 2 } },
    ]);
  });

  test("Angular's change detection is traced to the event that asked for its frame", async () => {
    const refresh = inPackage('@angular/core/core.mjs')('refreshView');
    const [cause] = await causesOf([
      task(990, 5),
      complete('EventDispatch', 990, 5, { type: 'mousemove' }),
      instant('RequestAnimationFrame', 992, { id: 1, frame: FRAME }),
      ...longTask([[1000, [refresh]]], complete('FireAnimationFrame', 1000, 500, { id: 1, frame: FRAME })),
    ]);
    expect(cause).toMatchObject({ kind: 'rerender', phase: { name: 'change detection' } });
    expect(cause.evidence.triggers[0]).toMatchObject({ event: 'mousemove', isContinuous: true });
  });

  test.each([
    ['Vue', '@vue/runtime-core/index.js', 'src/Row.vue', '', 'Row'],
    ['Svelte', 'svelte/src/runtime.js', 'src/Row.svelte', '', 'Row'],
    ['Angular', '@angular/core/core.mjs', 'src/order-row.component.ts', 'a', 'OrderRowComponent'],
    ['Lit', 'lit-element/lit-element.js', 'src/order-row.js', 'render', 'order-row'],
  ])('%s names its components', async (stack, runtime, file, name, component) => {
    const [update, own] = [inPackage(runtime)('update'), inScript(PAGE_URL + file)(name, 3)];
    const [{ evidence }] = await causesOf(longTask(alternating((at) => (at % 4 ? [update] : [update, own]))));
    expect([evidence.stack.name, evidence.components[0].name]).toEqual([stack, component]);
  });

  test('a framework is told from the app in a bundle with no map', async () => {
    const framework = 'function r(e){return e.memoizedState}'.repeat(40);
    const code = `${framework}${' '.repeat(600)}function X(){}`;
    const at = (functionName: string, columnNumber: number) => ({
      functionName,
      url: APP,
      scriptId: 1,
      lineNumber: 0,
      columnNumber,
    });
    const samples = alternating((index) => [at('r', 750), ...(index % 4 ? [] : [at('X', code.length - 4)])]);
    expect(outline(await causesOf(traceWith([{ url: APP, code }], longTask(samples))))).toEqual([
      'rerender X 500',
    ]);
  });
});
