import { explainTask, ownerOf } from '@tracebrief/analysis';
import { expect, test } from 'vitest';
import { profile, recording } from './recording.js';

type Recording = Awaited<ReturnType<typeof recording>>;

const componentsOf = ({ first }: Recording) => first.evidence.components.map(({ name }) => name);

/** The packages of the sampled functions that load modules. */
const bundlersOf = ({ analysis, thread }: Recording) =>
  new Set(
    thread.slices.frames
      .map((frame) => ownerOf(analysis, frame))
      .filter(({ role }) => role === 'bundler')
      .flatMap((owner) => owner.package ?? []),
  );

test('Node.js: its loader is no library that a package calls', async () => {
  const program = await profile('compiler-imported-at-start');
  expect(bundlersOf(program)).toEqual(new Set(['node']));
});

test('Angular names a component by its compiled template', async () => {
  const page = await recording('angular-list-without-track');
  expect(page.first.evidence.stack.name).toBe('Angular');
  expect(componentsOf(page)[0]).toBe('ParcelRowComponent');
});

test('Vue: a deep watcher is named, with the line that asks for it', async () => {
  const { first } = await recording('store-persisted-per-key');
  expect(first).toMatchObject({
    library: { package: '@vue/reactivity', hot: { name: 'traverse' } },
    phase: { name: 'a deep watcher' },
    line: 'store.js:9',
  });
});

test('Vite: its development server shows', async () => {
  const { condition } = await recording('store-persisted-per-key');
  expect(condition('development-build')).toContain('Vite');
});

test('Svelte names a component by its file', async () => {
  const page = await recording('fuzzy-search-everything');
  expect(page.first).toMatchObject({
    library: { package: 'fuse.js' },
    line: 'HelpSearch.svelte:9',
    evidence: { stack: { name: 'Svelte' } },
  });
  expect(componentsOf(page)).toEqual(['HelpSearch']);
});

test('Turbopack: its runtime is not the page', async () => {
  const page = await recording('next-fetch-in-effect');
  expect(bundlersOf(page)).toEqual(new Set(['turbopack']));
});

test('webpack: evaluating a module is charged to its package', async () => {
  const page = await recording('zones-imported-at-start');
  const { analysis, thread } = page;
  const causes = [...thread.slices.roots].flatMap((slice) => explainTask(analysis, { thread, slice }));
  expect(causes.find(({ kind }) => kind === 'modules')).toMatchObject({
    package: 'moment-timezone',
    location: { file: 'src/main.js', line: 1 },
  });
  expect(bundlersOf(page)).toEqual(new Set(['webpack']));
});

test('React names the components that render again', async () => {
  const page = await recording('form-watches-every-field');
  expect(page.first.evidence.stack.name).toBe('React');
  expect(componentsOf(page).slice(0, 2)).toEqual(['QuestionField', 'SurveyForm']);
});

test('Next.js: its development server shows, and behind it the cause', async () => {
  const { condition, first } = await recording('next-dev-typesets-again');
  expect(condition('development-build')).toContain('React, Next.js, webpack');
  expect(first).toMatchObject({ kind: 'rerender', function: 'Formula' });
});

test("Lit: an element's render is part of an update", async () => {
  const { first } = await recording('lit-sanitises-each-update');
  expect(first).toMatchObject({
    function: 'CommentBody.render',
    line: 'main.js:12',
    library: { isInUpdate: true },
    evidence: { stack: { name: 'Lit' } },
  });
});

test('esbuild: the functions that it wraps CommonJS in are modules', async () => {
  const { first } = await recording('table-built-on-require');
  expect(first).toMatchObject({ kind: 'modules', package: 'tides', function: 'showTide' });
});

test('Solid names the components that are created again', async () => {
  const page = await recording('solid-rows-replaced');
  expect(page.first.evidence.stack.name).toBe('Solid');
  expect(componentsOf(page)[0]).toBe('BerthRow');
});
