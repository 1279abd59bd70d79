import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { runCli } from './run.js';

test('the stored bytecode is accepted by the Node that built it', async () => {
  const bundle = createRequire(import.meta.url).resolve('../dist/bundle.cjs');
  const check = `process.stdout.write(String(require(${JSON.stringify(bundle)}).compile().cachedDataRejected))`;
  expect(execFileSync(process.execPath, ['--eval', check], { encoding: 'utf8' })).toBe('false');
});

test('V8 knows the flags that a small trace sets', async () => {
  const { stderr, code } = await runCli(['brief', 'examples/slow-page.json.gz']);
  expect({ stderr, code }).toEqual({ stderr: '', code: 0 });
});
