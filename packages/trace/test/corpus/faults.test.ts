import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lengthOf, readTrace } from '@tracebrief/trace';
import { describe, expect, test } from 'vitest';

const corpus = process.env.TRACEBRIEF_CORPUS;
const navigationsOf = async (name: string) =>
  (await readTrace(readFileSync(join(corpus!, 'faults', `${name}.json.gz`)))).page.navigations;

describe.skipIf(!corpus)('real recordings', () => {
  test('a shift under device emulation counts', async () => {
    expect((await navigationsOf('mobile-early-shift'))[0].cls).toBeCloseTo(0.469, 3);
  });

  test('a prefetched page has no negative subpart', async () => {
    const [, next] = await navigationsOf('prefetched');
    expect(Math.min(...Object.values(next.lcp!.subparts!))).toBeGreaterThanOrEqual(0);
  });

  test('a prerendered page is timed from its activation', async () => {
    const [, next] = await navigationsOf('prerendered');
    expect([next.url, Math.round(next.lcp!.value / 1000)]).toEqual([expect.stringMatching(/\/next$/), 212]);
  });

  test('a restored page keeps its click', async () => {
    const [, left, restored] = await navigationsOf('back-forward-cache');
    expect([left.inp, restored.url]).toEqual([undefined, expect.stringMatching(/\/a$/)]);
    expect(Math.round(lengthOf(restored.inp!) / 1000)).toBe(423);
  });
});
