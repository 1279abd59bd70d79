import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { runCli, tempFolder } from '../../../packages/cli/test/run.js';

const TRACE = fileURLToPath(
  new URL('../../../packages/cli/test/fixtures/five-causes.json.gz', import.meta.url),
);
const DEVTOOLS = fileURLToPath(new URL('../peer/devtools.mjs', import.meta.url));
const planted = process.env.TRACEBRIEF_CORPUS && join(process.env.TRACEBRIEF_CORPUS, 'planted');
const PLANTED = planted
  ? readdirSync(planted)
      .filter((name) => name.endsWith('.json.gz'))
      .map((name) => join(planted, name))
  : [];

const devtools = (command: string, file: string) =>
  JSON.parse(execFileSync(process.execPath, [DEVTOOLS, command, file], { encoding: 'utf8' }), (key, value) =>
    key === 'url' ? undefined : value,
  );
const vitals = (file: string) =>
  devtools('facts', file).sets.map(({ lcpMs, lcpSubpartsMs, inpMs, cls }) => ({
    lcpMs,
    lcpSubpartsMs,
    inpMs,
    cls,
  }));

async function exportOf(file: string, ...flags: string[]) {
  const output = join(tempFolder(), 'export.json.gz');
  expect((await runCli(['export', file, '-o', output, ...flags])).code).toBe(0);
  return output;
}

test.for([TRACE, ...PLANTED])(
  "DevTools' engine reads the same vitals from an export of %s",
  { timeout: 120_000 },
  async (file) => {
    expect(vitals(await exportOf(file))).toEqual(vitals(file));
  },
);

test("an export of one finding, with its sources, has the same vitals and its labels in DevTools' flame chart", async () => {
  const output = await exportOf(TRACE, '--finding', '1', '--sources');
  expect(vitals(output)).toEqual(vitals(TRACE));
  expect(new Set(devtools('labels', output).map(({ inFlameChart }) => inFlameChart))).toEqual(
    new Set([true]),
  );
}, 120_000);
