import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { release } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { cpuProfile } from '../../trace/test/build.js';
import { runCli, startCli, startView, tempFolder } from './run.js';

const PROFILE = JSON.stringify(
  cpuProfile([
    [0, [{ functionName: 'work', url: 'file:///app/work.js', lineNumber: 0, columnNumber: 13 }]],
    [300, []],
  ]),
);

function project() {
  const root = tempFolder();
  const trace = join(root, 'run.cpuprofile');
  mkdirSync(join(root, 'app'));
  writeFileSync(trace, PROFILE);
  writeFileSync(join(root, 'app/work.js'), 'function work() { spin(); }');
  writeFileSync(join(root, 'app/other.js'), 'function other() {}');
  return { root, trace };
}

/** `fetch` would not send these headers as given. */
async function get(url: string, headers = {}, method = 'GET') {
  const [response] = await once(request(url, { headers, method }).end(), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test('view serves the page, its script and the trace, on loopback under a fresh secret path', async () => {
  const { trace } = project();
  const [url, another] = await Promise.all([startView([trace]), startView(['-'], PROFILE)]);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\da-f]{32}\/$/);
  expect(new URL(another).pathname).not.toBe(new URL(url).pathname);

  const [, script] = /<script[^>]* src="(.*?)"/.exec((await get(url)).body)!;
  expect((await get(new URL(script, url).href)).headers['content-type']).toMatch(/^text\/javascript/);
  expect((await get(`${url}trace`)).body).toBe(PROFILE);
  expect((await get(`${another}trace`)).body).toBe(PROFILE);
});

// Elsewhere, the system's own browser would open.
const honoursBrowser = process.platform === 'linux' && !/microsoft/i.test(release());

test.runIf(honoursBrowser)('it starts the browser at its address', async () => {
  const { root, trace } = project();
  const [BROWSER, opened] = [join(root, 'browser'), join(root, 'opened')];
  writeFileSync(BROWSER, `#!/bin/sh\necho "$1" > "${opened}"\n`, { mode: 0o755 });
  const env = { BROWSER, XDG_CURRENT_DESKTOP: 'X-Generic', DISPLAY: '', WAYLAND_DISPLAY: '' };
  const child = startCli(['view', trace, '--port', '0'], { env });
  onTestFinished(() => void child.kill());
  const address = String(await once(child.stdout, 'data'));
  await expect.poll(() => readFileSync(opened, 'utf8'), { timeout: 30_000 }).toBe(address);
});

test('only its own page is answered', async () => {
  const url = await startView([project().trace]);
  const { origin, port } = new URL(url);
  const statusOf = async (...args: Parameters<typeof get>) => (await get(...args)).status;
  expect(await statusOf(`${url}trace`, { origin, 'sec-fetch-site': 'same-origin' })).toBe(200);
  expect(await statusOf(url, { host: `localhost:${port}`, 'sec-fetch-site': 'cross-site' })).toBe(200);

  expect(await statusOf(`${url}trace`, { host: `other.test:${port}` })).toBe(403);
  expect(await statusOf(`${url}trace`, { origin: 'https://other.test' })).toBe(403);
  expect(await statusOf(`${url}trace`, { 'sec-fetch-site': 'same-site' })).toBe(403);
  expect(await statusOf(`${url}trace`, {}, 'POST')).toBe(405);
  for (const path of ['/', '/trace', `/${'0'.repeat(32)}/trace`])
    expect(await statusOf(origin + path)).toBe(404);
  expect(await statusOf(`${url}..%2Fmain.cjs`)).toBe(404);
  expect((await get(url)).headers).toMatchObject({ 'x-frame-options': 'DENY', 'cache-control': 'no-store' });
});

test('of the files under --root, it serves those that the trace names and no others', async () => {
  const { root, trace } = project();
  const url = await startView([trace, '--root', root]);
  await get(`${url}trace`);
  const source = async (name: string) => (await get(`${url}code?source=file:///app/${name}`)).body;
  expect(await source('work.js')).toBe('function work() { spin(); }');
  expect(await source('other.js')).toBe('');
});

test('bad input ends it with one line, before anything is served', async () => {
  const { root, trace } = project();
  const { port } = new URL(await startView([trace]));
  for (const [args, message] of [
    [[join(root, 'none.json')], /none\.json: no such file/],
    [[join(root, 'app/work.js')], /work\.js: .*JSON/],
    [[root], /is a folder/],
    [[trace, '--root', join(root, 'none')], /none: no such file/],
    [[trace, '--port', port], /cannot listen on port \d+: address already in use/],
    [[trace, '--port', '70000'], /cannot listen on port 70000/],
  ] as const) {
    const { code, stdout, stderr } = await runCli(['view', '--no-open', ...args]);
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
    expect(stderr).toMatch(message);
    expect(stderr.trim().split('\n')).toHaveLength(1);
  }
});

test('diagnose --html writes the report beside its usual output, and never over the trace', async () => {
  const { root, trace } = project();
  const file = join(root, 'new/report.html');
  const { code, stdout } = await runCli(['diagnose', trace, '--root', root, '--json', '--html', file]);
  expect(code).toBe(0);
  expect(JSON.parse(stdout).findings[0].title).toContain('work');
  expect(readFileSync(file, 'utf8')).toMatch(/^<!doctype html>.*function work\(\) \{ spin\(\); \}/s);

  expect((await runCli(['diagnose', trace, '--html', trace])).code).toBe(2);
  expect(readFileSync(trace, 'utf8')).toBe(PROFILE);
});
