import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../run.js';

const corpus = process.env.TRACEBRIEF_CORPUS;

test.skipIf(!corpus)(
  'the planted pair names its regression first, and the reverse is no regression',
  async () => {
    const [before, after] = ['before', 'after'].map((side) =>
      join(corpus!, 'planted', `pair-1-${side}.json.gz`),
    );
    const cause = { name: 'countStyles', file: expect.stringMatching(/facets\.js$/) };

    const forward = await runCli(['compare', '--base', before, '--head', after, '--json']);
    expect(forward.code).toBe(1);
    expect(JSON.parse(forward.stdout).regressions[0]).toMatchObject(cause);

    const reverse = await runCli(['compare', '--base', after, '--head', before, '--json']);
    expect(reverse.code).toBe(0);
    expect(JSON.parse(reverse.stdout).improvements[0]).toMatchObject(cause);
  },
);

test.skipIf(!corpus).each([
  [/^ok/, /^slow/, { code: 1, first: { name: 'sortRows' } }],
  [/^ok/, /^slow|^broken-1/, { code: 1, first: { name: 'sortRows' }, setAside: [{ side: 'head' }] }],
  [
    /^slow/,
    /^ok/,
    { code: 0, improvements: expect.arrayContaining([expect.objectContaining({ name: 'sortRows' })]) },
  ],
  [/^ok-[12]/, /^ok-[345]/, { code: 0 }],
  [/^ok/, /^broken/, { code: 1, first: { type: 'failedRequest' }, improvements: [] }],
  [/^ssr-ok/, /^ssr-404/, { code: 1, first: { type: 'failedRequest' }, improvements: [] }],
  [/^ok/, /^mobile/, { code: 2, obstacles: [{ code: 'device' }] }],
  [/^ok/, /^ssr-ok/, { code: 2, obstacles: [{ code: 'path' }] }],
])('%s against %s', async (base, head, expected) => {
  const cwd = join(corpus!, 'faults', 'runs');
  const files = (pattern: RegExp) => readdirSync(cwd).filter((name) => pattern.test(name));
  const { code, stdout } = await runCli(
    ['compare', '--json', '--base', ...files(base), '--head', ...files(head)],
    { cwd },
  );
  const result = JSON.parse(stdout);
  expect({ code, first: result.regressions[0], ...result }).toMatchObject(expected);
});
