import { expect, test } from 'vitest';
import { recording } from './recording.js';

test("an extension's long task is a condition, and no finding", async () => {
  const { condition, problems } = await recording('healthy-with-extension');
  expect(condition('extension')).toBeDefined();
  expect(problems).toEqual([]);
});

test('a script that the server does not have', async () => {
  const { analysis, condition } = await recording('healthy-with-extension');
  const missing = analysis.trace.page.requests.find(({ url }) => url.endsWith('/tides.js'));
  expect(condition('failed-request')).toContain(`[${missing?.key}] 404`);
});

test('a development server', async () => {
  const { condition } = await recording('store-persisted-per-key');
  expect(condition('development-build')).toBeDefined();
});

test("the profiler's start on a page that was already loaded", async () => {
  const { condition } = await recording('angular-list-without-track');
  expect(condition('profiler-overhead')).toBeDefined();
});

test('a busy machine, and behind it the cause', async () => {
  const { condition, first } = await recording('lit-sanitises-each-update');
  expect(condition('busy-machine')).toBeDefined();
  expect(first).toMatchObject({ kind: 'repeatedCall', library: { package: 'dompurify' } });
});

test('a production build on a quiet machine has none', async () => {
  const { analysis } = await recording('dependent-queries');
  expect(analysis.diagnostics).toEqual([]);
});
