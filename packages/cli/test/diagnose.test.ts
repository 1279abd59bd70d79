import { fileURLToPath } from 'node:url';
import { safeTokenCount } from '@tracebrief/serialize';
import { expect, test } from 'vitest';
import { runCli } from './run.js';

const TRACE = fileURLToPath(new URL('fixtures/five-causes.json.gz', import.meta.url));

test('diagnose names each problem of a recorded page in its original source', async () => {
  const { stdout, code } = await runCli(['diagnose', TRACE, '--json']);
  const { findings, model } = JSON.parse(stdout);
  const problems = findings.filter(({ severity }) => severity === 'problem');
  expect([code, model]).toEqual([0, null]);
  expect(problems.map(({ kind, location }) => `${kind} ${location.file}`).sort()).toEqual([
    'lateDiscovery src/gallery.js',
    'reflow src/specs.js',
    'script src/ranking.js',
    'script src/search.js',
    'shift https://cdn.promo.example/banner.js',
  ]);
});

test('piped, it is Markdown that says no model was used, and a keyless ask prints the same', async () => {
  const [diagnosis, asked] = await Promise.all([runCli(['diagnose', TRACE]), runCli(['ask', TRACE, 'Why?'])]);
  expect(diagnosis.stdout).toMatch(/^# 5 problems.*\| LCP \|.*No model was used\.\n$/s);
  expect(asked.stdout).toBe(diagnosis.stdout);
});

test('it takes the common options, and keeps the worst finding within a budget', async () => {
  const { stdout, code } = await runCli(['diagnose', TRACE, '--max-tokens', '300', '--format', 'compact']);
  expect([code, stdout]).toEqual([0, expect.stringMatching(/1\. problem: .*The LCP image/)]);
  expect(safeTokenCount(stdout.trim())).toBeLessThanOrEqual(300);
});
