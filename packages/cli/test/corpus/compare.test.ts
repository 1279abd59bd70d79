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
