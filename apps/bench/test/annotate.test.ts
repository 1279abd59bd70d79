import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { runCli, tempFolder } from '../../../packages/cli/test/run.js';

const TRACE = fileURLToPath(
  new URL('../../../packages/cli/test/fixtures/five-causes.json.gz', import.meta.url),
);
const DEVTOOLS = fileURLToPath(new URL('../peer/devtools.mjs', import.meta.url));

test("DevTools' engine resolves each label to the task that it was written for", async () => {
  const output = join(tempFolder(), 'labelled.json.gz');
  const { stdout } = await runCli(['annotate', TRACE, '-o', output, '--top', '3']);
  const written = [...stdout.matchAll(/^\[(\w+)\] (.*)$/gm)];
  expect(written).toHaveLength(3);

  const { navigations } = JSON.parse((await runCli(['brief', TRACE, '--json'])).stdout);
  const tasks = navigations.flatMap(({ longTasks }) => longTasks);
  const resolved = JSON.parse(
    execFileSync(process.execPath, [DEVTOOLS, 'labels', output], { encoding: 'utf8' }),
  );
  expect(resolved).toEqual(
    written.map(([, key, label]) => {
      const { startMs, durationMs } = tasks.find((task) => task.key === key);
      return { label, name: 'RunTask', startMs, durationMs, inFlameChart: true };
    }),
  );
});
