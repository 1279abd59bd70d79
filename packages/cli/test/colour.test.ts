import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { runCli } from './run.js';

const EXAMPLE = fileURLToPath(new URL('../../../examples/slow-page.json.gz', import.meta.url));
const AS_TERMINAL = `import { WriteStream } from 'node:tty';
Object.assign(process.stdout, { isTTY: true, columns: 100, getColorDepth: WriteStream.prototype.getColorDepth });
process.env.TERM = 'xterm-256color';
for (const name of ['CI', 'FORCE_COLOR', 'NO_COLOR']) delete process.env[name];
if (process.env.PLAIN) process.env.NO_COLOR = '1';`;
const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(AS_TERMINAL)}`;

test.each([
  ['diagnose', [EXAMPLE]],
  ['compare', ['--base', EXAMPLE, '--head', EXAMPLE]],
])('%s has colour on a terminal, and none with NO_COLOR', async (command, args) => {
  const on = async (PLAIN: string) =>
    (await runCli([command, ...args], { env: { NODE_OPTIONS, PLAIN } })).stdout;
  expect(await on('')).toContain('\u001b[1m');
  expect(await on('1')).not.toContain('\u001b');
});
