// `ask` against a real llama.cpp server, whose stub model calls findEvents once and then answers.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runCli, tempFolder } from '../run.js';

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const TRACE = pathOf('../fixtures/five-causes.json.gz');
const ANSWER = 'Stub answer: the stub has spoken.\n';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function ask({ template = 'hermes', server = '-c 32768', flags = [] as string[] }) {
  const model = join(tempFolder(), 'stub.gguf');
  execFileSync(process.execPath, [pathOf('write-gguf.mjs'), model, template]);
  const port = await freePort();
  const args = `--host 127.0.0.1 --port ${port} --jinja --temp 0 -t 1 -np 1 --offline ${server}`.split(' ');
  const child = spawn('llama-server', ['-m', model, ...args], { stdio: ['ignore', 'ignore', 'pipe'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  await new Promise((resolve, reject) => {
    let log = '';
    child.stderr.on('data', (chunk) => {
      log += chunk;
      if (log.includes('listening on')) resolve(log);
    });
    child.on('exit', () => reject(new Error(log)));
  });
  const where = ['--base-url', `http://127.0.0.1:${port}/v1`, '--model', 'stub'];
  return runCli(['ask', TRACE, 'Why?', '--max-tokens', '200', ...where, ...flags]);
}

describe.skipIf(spawnSync('llama-server', ['--version']).error)('llama.cpp', { timeout: 120_000 }, () => {
  test('calls a tool and answers', async () => {
    const { code, stdout, stderr } = await ask({});
    expect([code, stdout]).toEqual([0, ANSWER]);
    expect(stderr).toMatch(/^→ findEvents {"query":"countSimilar"}: about \d+ tokens\n.*2 model calls/);
  });

  test('answers on the last step, with the tools still declared', async () => {
    const { code, stdout, stderr } = await ask({ flags: ['--max-steps', '1'] });
    expect([code, stdout, stderr]).toEqual([0, ANSWER, expect.stringContaining('reached --max-steps')]);
  });

  test('a template with no tools answers from the opening context, and that is said', async () => {
    const { code, stdout, stderr } = await ask({ template: 'alternating' });
    expect([code, stdout]).toEqual([0, ANSWER]);
    expect(stderr).toMatch(/cannot call tools.*opening context alone/);
  });

  test.each([
    ['-c 32768 -n 2', 'output limit'],
    ['-c 1024', 'does not fit'],
    ['-c 32768 --api-key x', 'refused the API key'],
  ])('%s ends in one line', async (server, message) => {
    const { code, stderr } = await ask({ server });
    expect([code, stderr.trim().split('\n')]).toEqual([3, [expect.stringContaining(message)]]);
  });
});
