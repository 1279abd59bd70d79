import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { findChrome } from '../src/record/find-chrome.js';
import { hasBrowser, OFFLINE_FLAGS, requestedUrls, serve, setUp, slowButton } from './recording.js';
import { runCli, tempFolder } from './run.js';

const require = createRequire(import.meta.url);

const LOGIN = `<input id=password><button onclick="
  document.cookie = 'session=' + password.value;
  localStorage.token = sessionStorage.tab = password.value;
">Sign in</button><script src=/cached.js></script><script>window.loginPageCode = 1</script>`;

/** An app that tells its server, by a request for an image, what it found of the login. */
async function memberSite() {
  const seen: string[] = [];
  const site = await serve({
    '/login': LOGIN,
    '/cached.js': (_, response) => response.setHeader('cache-control', 'max-age=600').end('1'),
    '/app': `Orders<script src=/cached.js></script><script>
      new Image().src = '/seen?' + [localStorage.token?.length, sessionStorage.tab?.length];
    </script>`,
    '/seen': ({ url, headers }, response) => response.end(void seen.push(`${headers.cookie} ${url}`)),
  });
  return { ...site, seen };
}

const click = (selector: string) => ({
  type: 'click',
  selectors: [['aria/Nothing'], [selector]],
  offsetX: 2,
  offsetY: 2,
});
const flow = (...steps: object[]) => JSON.stringify({ title: 'A flow', steps });

test.for([
  [['--script', 'cut.json'], 'cut.json: not valid JSON.'],
  [['--setup', 'other.json'], "other.json: expected a flow from DevTools' Recorder panel."],
  [['--storage-state', 'other.json'], "other.json: expected Playwright's storage state. cookies:"],
  [['--storage-state', 'gone.json'], 'gone.json: no such file'],
  [['http://127.0.0.1:1/b', 'http://127.0.0.1:1/c'], 'Give one URL, or two'],
] as const)('%j is refused before a browser starts', async ([flags, message]) => {
  const { cwd, record } = setUp();
  writeFileSync(join(cwd, 'cut.json'), '{"value": hunter2');
  writeFileSync(join(cwd, 'other.json'), '{"name": "app"}');
  const { code, stderr } = await record('http://127.0.0.1:1/', '--chrome', process.execPath, ...flags);
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining(message) });
  expect(stderr).not.toContain('hunter2');
});

describe.runIf(hasBrowser())('with a browser', () => {
  test('a set-up step logs in outside the trace, and leaves the cache empty', async () => {
    const { origin, seen, requested } = await memberSite();
    const { cwd, record, saved } = setUp();
    writeFileSync(
      join(cwd, 'login.mjs'),
      `export default async (page, { url }) => {
        await page.goto(new URL('/login', url).href);
        await page.type('#password', 'hunter2');
        await page.click('button');
      }`,
    );
    expect(await record(`${origin}/app`, '--setup', 'login.mjs')).toMatchObject({ code: 0, stderr: '' });
    expect(seen).toEqual(['session=hunter2 /seen?7,7']);
    expect(requested.filter((url) => url === '/cached.js')).toHaveLength(2);
    expect(saved().traceEvents.map((e: any) => e.name)).toContain('largestContentfulPaint::Candidate');
    expect(JSON.stringify(saved())).not.toMatch(/hunter2|loginPageCode|\/login/);
  });

  test('two URLs are recorded in turns, each with the saved login, into folders for compare', async () => {
    const [base, head] = [await memberSite(), await memberSite()];
    const { cwd, record, saved } = setUp();
    const cookie = {
      name: 'session',
      value: 'hunter2',
      domain: '127.0.0.1',
      path: '/',
      expires: -1,
      sameSite: 'Lax',
    };
    const origins = [{ origin: base.origin, localStorage: [{ name: 'token', value: 'hunter2' }] }];
    writeFileSync(join(cwd, 'state.json'), JSON.stringify({ cookies: [cookie], origins }));
    const { stdout } = await record(
      `${base.origin}/app`,
      `${head.origin}/app`,
      '--runs',
      '2',
      '--storage-state',
      'state.json',
    );
    expect(stdout.trim().split('\n')).toEqual([
      'out/base/trace-1.json',
      'out/head/trace-1.json',
      'out/base/trace-2.json',
      'out/head/trace-2.json',
    ]);
    for (const { seen } of [base, head]) expect(seen).toEqual(Array(2).fill('session=hunter2 /seen?7,'));
    expect(requestedUrls(saved('head/trace-2.json'))).toContain(`${head.origin}/app`);
    expect(JSON.stringify(saved('head/trace-2.json'))).not.toContain('hunter2');
  }, 180_000);

  test('Recorder flows log in and play on the server that is recorded, with its device', async () => {
    const { origin, seen, requested } = await memberSite();
    const { cwd, record, saved } = setUp();
    const viewport = {
      type: 'setViewport',
      width: 500,
      height: 500,
      deviceScaleFactor: 1,
      isMobile: false,
      hasTouch: false,
      isLandscape: false,
    };
    const type = (value: string) => ({ type: 'change', selectors: [['#password']], value });
    const visit = (url: string) => ({ type: 'navigate', url, assertedEvents: [{ type: 'navigation' }] });
    writeFileSync(join(cwd, 'login.json'), flow(visit(`${origin}/login`), type('one'), click('button')));
    const elsewhere = 'http://production.loopback.test:1';
    writeFileSync(
      join(cwd, 'flow.json'),
      flow(viewport, visit(`${elsewhere}/app`), visit(`${elsewhere}/login`), type('x'), click('button')),
    );
    const result = await record(`${origin}/app`, '--setup', 'login.json', '--script', 'flow.json');
    expect(result).toMatchObject({ code: 0, stderr: '' });
    expect(seen).toEqual(['session=one /seen?3,3']);
    expect(requested.filter((url) => /app|login/.test(url))).toEqual(['/login', '/app', '/login']);
    const { metadata, traceEvents } = saved();
    expect(metadata.emulatedDevice.width).toBe(1350);
    expect(
      traceEvents.filter((e: any) => e.name === 'EventDispatch' && e.args.data.type === 'click'),
    ).toHaveLength(1);
  });

  test('a flow that fails names its step', async () => {
    const { origin } = await serve({ '/': 'No button' });
    const { cwd, record, expectLeft } = setUp();
    writeFileSync(
      join(cwd, 'flow.json'),
      flow({ type: 'navigate', url: origin }, { ...click('button'), timeout: 100 }),
    );
    expect(await record(origin, '--script', 'flow.json')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('flow.json failed: step 2 (click): Timed out'),
    });
    expectLeft([]);
  });

  test("the documented recipe traces a Playwright test, and the trace names the test's slow function", async () => {
    const { origin } = await serve(slowButton(600));
    const cwd = tempFolder();
    const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
    const recipe = /```js\n(import \{ test as base \}.*?)```/s.exec(
      readFileSync(here('../../../docs/record.md'), 'utf8'),
    )![1];
    const launchOptions = {
      executablePath: findChrome(),
      args: OFFLINE_FLAGS.map((flag) => flag.replace('--chrome-arg=', '')),
    };
    const files = {
      'package.json': '{ "type": "module" }',
      'playwright.config.js': `export default ${JSON.stringify({ timeout: 0, use: { launchOptions } })}`,
      'traced.js': recipe,
      'cart.spec.js': `import { expect, test } from './traced.js';
        test('adds to the cart', async ({ page }) => {
          await page.goto('${origin}');
          await page.getByRole('button').click();
          await expect(page.getByRole('button')).toHaveText('Added');
        });`,
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    mkdirSync(join(cwd, 'node_modules'));
    symlinkSync(here('../node_modules/@playwright'), join(cwd, 'node_modules/@playwright'), 'junction');
    await promisify(execFile)(process.execPath, [require.resolve('@playwright/test/cli'), 'test'], { cwd });

    expect(readdirSync(join(cwd, 'traces/adds-to-the-cart'))).toEqual(['0.json']);
    const { stdout } = await runCli(['diagnose', 'traces/adds-to-the-cart/0.json'], { cwd });
    expect(stdout).toMatch(/priceCart.*cart\.js/s);
  }, 120_000);
});
