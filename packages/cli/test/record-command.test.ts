import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, startCli, tempFolder } from './run.js';

const WORK = `function hashRows() {
  let sum = 0;
  for (let n = 0; n < 1e8; n++) sum = (sum + (n % 7)) | 0;
  return sum;
}
hashRows();`;

function project(files: Record<string, string>) {
  const cwd = tempFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return {
    cwd,
    record: (...args: string[]) => runCli(['record', '-o', 'out/app.cpuprofile', ...args], { cwd }),
    summary: async (name: string) =>
      (await runCli(['tool', `out/${name}`, 'getMainThreadTrackSummary'], { cwd })).stdout,
  };
}

test('a command gets its arguments, and each run a profile in place of earlier ones', async () => {
  const { cwd, record, summary } = project({ 'app.js': `${WORK} console.log(process.argv.slice(2).join())` });
  await record('--', process.execPath, '-e', '');
  expect(await record('--runs', '2', '--', process.execPath, 'app.js', '--runs', 'a b')).toEqual({
    code: 0,
    stdout: 'out/app-1.cpuprofile\nout/app-2.cpuprofile\n',
    stderr: '--runs,a b\n--runs,a b\n',
  });
  expect(readdirSync(join(cwd, 'out'))).toEqual(['app-1.cpuprofile', 'app-2.cpuprofile']);
  expect(await summary('app-2.cpuprofile')).toContain('hashRows');
});

test('of several processes it is the busiest, and a failure is said with the profile kept', async () => {
  const { record, summary } = project({
    'app.js': WORK,
    'start.js': "require('child_process').execFileSync(process.execPath, ['app.js']); process.exit(4)",
  });
  expect(await record('--', process.execPath, 'start.js')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/busiest: .*app\.js.*ended with exit code 4/s),
  });
  expect(await summary('app.cpuprofile')).toContain('hashRows');
});

test.skipIf(process.platform === 'win32')('a server is profiled until Ctrl-C', async () => {
  const { cwd, summary } = project({
    'server.js': `${WORK} console.log('ready'); setInterval(() => {}, 1000)`,
  });
  const child = startCli(['record', '-o', 'out/app.cpuprofile', '--', process.execPath, 'server.js'], {
    cwd,
  });
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  expect(await summary('app.cpuprofile')).toContain('hashRows');
});

test.for([
  [['--', './no-such-program'], './no-such-program did not start'],
  [['--', process.execPath, '--version'], 'left no profile'],
  [['--cpu', '4', '--', process.execPath], '--cpu is for a page'],
  [['node', 'app.js'], '-- before a command'],
] as const)('%j is refused', async ([args, message]) => {
  expect(await project({}).record(...args)).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
