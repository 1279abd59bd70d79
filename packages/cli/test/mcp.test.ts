import { mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkSchema } from '../../agent/test/servers/loopback.js';
import { cpuProfile } from '../../trace/test/build.js';
import { connectMcp, PROTOCOLS } from './mcp-client.js';
import { runCli, tempFolder } from './run.js';

function writeProfile(path: string, hotFunction: string) {
  writeFileSync(
    path,
    JSON.stringify(
      cpuProfile([
        [0, ['main', hotFunction]],
        [300, []],
      ]),
    ),
  );
}

function project() {
  const folder = tempFolder();
  writeProfile(join(folder, 'a.cpuprofile'), 'parseRows');
  writeProfile(join(folder, 'b.cpuprofile'), 'drawChart');
  return folder;
}

test.each(PROTOCOLS)('protocol %s: tools over two open traces', async (protocol) => {
  const folder = project();
  const { client, call } = await connectMcp(folder, { protocol });
  expect(client.getNegotiatedProtocolVersion()).toBe(protocol);
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['openTrace', 'getFunctionCode', 'findEvents']),
  );
  for (const tool of tools) {
    expect(tool.annotations).toMatchObject({
      readOnlyHint: tool.name !== 'recordTrace',
      openWorldHint: false,
    });
    checkSchema(tool.inputSchema);
  }

  expect(await call('findEvents', { query: 'main' })).toEqual({
    isError: true,
    text: expect.stringContaining('Call openTrace'),
  });
  const [opened] = await Promise.all(
    ['a', 'b'].map((name) => call('openTrace', { path: `${name}.cpuprofile` })),
  );
  expect(`${opened.text}\n`).toBe(
    (await runCli(['brief', 'a.cpuprofile', '--root', '.'], { cwd: folder })).stdout,
  );
  expect((await call('getMainThreadTrackSummary')).text).toContain('drawChart');
  expect((await call('getMainThreadTrackSummary', { trace: 'a.cpuprofile' })).text).toContain('parseRows');
  expect(await call('getEventByKey', { id: 1 })).toEqual({
    isError: true,
    text: expect.stringContaining('Bad arguments'),
  });
});

test("an argument that a client adds is ignored, and named unless it is Gemini CLI's", async () => {
  const { call } = await connectMcp(project());
  const plain = await call('openTrace', { path: 'a.cpuprofile' });
  expect(await call('openTrace', { path: 'a.cpuprofile', wait_for_previous: true })).toEqual(plain);
  expect(await call('findEvents', { query: 'parseRows', start: 5 })).toEqual({
    isError: false,
    text: expect.stringMatching(/^Ignored.*: start\n.*parseRows/s),
  });
});

test('a file that changed is read again, and the reply says so', async () => {
  const folder = project();
  const { call } = await connectMcp(folder);
  await call('openTrace', { path: 'a.cpuprofile' });
  writeProfile(join(folder, 'a.cpuprofile'), 'parseRowsFaster');
  expect((await call('getMainThreadTrackSummary')).text).toMatch(/^The file changed.*parseRowsFaster/s);
  expect((await call('getMainThreadTrackSummary')).text).not.toContain('changed');
});

test.each([
  ['keeps both traces', [], false],
  ['lets the older one go and reads it again', ['--keep-mb', '0'], true],
])('by its memory bound it %s', async (_, flags, readAgain) => {
  const { call } = await connectMcp(project(), { flags });
  const summary = async (trace: string) => (await call('getMainThreadTrackSummary', { trace })).text;
  const withLegend = await summary('a.cpuprofile');
  await summary('b.cpuprofile');
  const again = await summary('a.cpuprofile');
  expect(again).toContain('parseRows');
  expect(again === withLegend).toBe(readAgain);
});

test('it reads only files under its roots, after links, and says why it refuses', async () => {
  const outside = project();
  const [root, second] = ['root', 'second'].map((name) => join(outside, name));
  for (const folder of [root, second, `${root}-sibling`]) mkdirSync(folder);
  writeProfile(join(second, 'c.cpuprofile'), 'loadFonts');
  writeProfile(join(`${root}-sibling`, 'd.cpuprofile'), 'hidden');
  writeFileSync(join(root, 'notes.txt'), 'private words');
  symlinkSync(outside, join(root, 'link'), 'junction');
  const { call } = await connectMcp(root, { flags: ['--root', root, '--root', second] });
  const open = (path: string) => call('openTrace', { path });

  for (const path of [
    '../a.cpuprofile',
    'link/a.cpuprofile',
    '../root-sibling/d.cpuprofile',
    '../missing.json',
  ]) {
    expect(await open(path)).toEqual({ isError: true, text: expect.stringMatching(/is outside.*--root/) });
  }
  expect((await open('missing.json')).text).toContain('no such file');
  expect((await open('gone\x1b[2J')).text).toContain('gone\\u001b[2J: no such file');
  expect((await open('.')).text).toContain('is not a file');
  expect(await open('notes.txt')).toEqual({ isError: true, text: expect.not.stringContaining('private') });
  expect((await open('c.cpuprofile')).text).toContain('loadFonts');
});

test('compareTraces takes folders, but no link in one that leaves the root', async () => {
  const [outside, root] = [project(), tempFolder()];
  for (const side of ['base', 'head']) {
    mkdirSync(join(root, side));
    writeProfile(join(root, side, '1.cpuprofile'), side === 'base' ? 'parseRows' : 'drawChart');
  }
  const { call } = await connectMcp(root);
  const compare = () => call('compareTraces', { base: ['base'], head: ['head'] });
  expect(await compare()).toEqual(
    await call('compareTraces', { base: ['base/1.cpuprofile'], head: ['head/1.cpuprofile'] }),
  );
  expect((await compare()).isError).toBe(false);
  symlinkSync(join(outside, 'a.cpuprofile'), join(root, 'head/2.cpuprofile'));
  expect(await compare()).toEqual({ isError: true, text: expect.stringContaining('is outside') });
});

test('the home folder is ~ in a reply, and in a path that comes back', async () => {
  const home = realpathSync(project());
  const { call } = await connectMcp(home, { env: { HOME: home, USERPROFILE: home } });
  expect((await call('openTrace', { path: 'gone.json' })).text).toMatch(/no such file under ~$/);
  expect((await call('openTrace', { path: '~/a.cpuprofile' })).text).toContain('parseRows');
});

test('a root that does not exist is bad usage, and a closed stdin ends the server', async () => {
  expect((await runCli(['mcp', '--root', 'nowhere'], { cwd: tempFolder() })).code).toBe(2);
  expect(await runCli(['mcp'])).toEqual({ code: 0, stdout: '', stderr: '' });
});
