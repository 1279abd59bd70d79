import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { cpuProfile } from '../../trace/test/build.js';
import { runCli, tempFolder } from './run.js';

const code = (marker: string) => `\nfunction work() { return '${marker}'; }\n`;
/** Line 2, column 14 of the script is the same place in the source. */
const map = (source: string, sourcesContent?: string[]) =>
  JSON.stringify({ sources: [source], sourcesContent, mappings: ';aACa' });

function folderWith(files: Record<string, string>) {
  const cwd = tempFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  return cwd;
}

/** What getFunctionCode shows for a profile whose one function is in the script at `url`. */
async function shown(cwd: string, url: string, ...flags: string[]) {
  const frame = { functionName: 'work', url, scriptId: 1, lineNumber: 1, columnNumber: 13 };
  const stdin = JSON.stringify(
    cpuProfile([
      [0, [frame]],
      [9, []],
    ]),
  );
  const { stdout, stderr } = await runCli(['tool', '-', 'getFunctionCode', '{"key":"e0"}', ...flags], {
    cwd,
    stdin,
  });
  return stdout + stderr;
}

test('a profile from another machine finds its files under --root, and none without it', async () => {
  const cwd = folderWith({ 'app/src/größe a.js': code('right'), 'app/größe a.js': code('wrong') });
  const url = 'file:///home/ci/build/src/gr%C3%B6%C3%9Fe%20a.js';
  expect(await shown(cwd, url, '--root', 'app')).toContain("2|function work() { return 'right'; }");
  expect(await shown(cwd, 'C:\\build\\src\\größe a.js', '--root', 'app')).toContain('right');
  expect(await shown(cwd, pathToFileURL(join(cwd, 'app/src/größe a.js')).href)).toContain('pass --root DIR');
});

test('a local script leads to its map, and the map to its source', async () => {
  const cwd = folderWith({
    'dist/a.js': `${code('built')}//# sourceMappingURL=maps/a.js.map\n`,
    'dist/maps/a.js.map': map('../../src/a.ts'),
    'src/a.ts': code('original'),
  });
  expect(await shown(cwd, 'file:///app/dist/a.js', '--root', '.')).toMatch(
    /work \(src\/a\.ts:2\).*original/s,
  );
});

test('--source-maps takes the map whose path fits best, and none when two fit alike', async () => {
  const cwd = folderWith({
    'maps/cart/page.js.map': map('cart.ts', [code('cart')]),
    'maps/home/page.js.map': map('home.ts', [code('home')]),
  });
  expect(await shown(cwd, 'https://a.test/_app/home/page.js?v=1', '--source-maps', 'maps')).toContain(
    'home.ts:2',
  );
  expect(await shown(cwd, 'https://a.test/other/page.js', '--source-maps', 'maps')).toContain('is not held');
});

test('nothing outside the folders, and nothing but code, is read', async () => {
  const cwd = folderWith({
    'private.js': code('LEAK'),
    'app/.env': code('LEAK'),
    'app/index.js': code('LEAK'),
  });
  symlinkSync(join(cwd, 'private.js'), join(cwd, 'app/link.js'));
  symlinkSync(join(cwd, 'app/.env'), join(cwd, 'app/env.js'));
  const urls = [
    join(cwd, 'private.js'),
    '../private.js',
    'file:///%2e%2e%2fprivate.js',
    '/link.js',
    '/.env',
    '/env.js',
    '/node_modules/kit/index.js',
  ];
  for (const reply of await Promise.all(urls.map((url) => shown(cwd, url, '--root', 'app')))) {
    expect(reply).toContain('is not held');
  }
});

test('a folder that does not exist is a usage error', async () => {
  expect(await shown(tempFolder(), '/a.js', '--source-maps', 'nope')).toMatch(
    /^tracebrief: nope: no such file/,
  );
});
