import { once } from 'node:events';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { connectMcp, PROTOCOLS } from './mcp-client.js';
import { hasBrowser, LOOPBACK_NAMES, redirectTo, serve, slowButton } from './recording.js';
import { runCli, tempFolder } from './run.js';

async function connect({ allow = [] as string[], protocol = PROTOCOLS[0] } = {}) {
  const root = tempFolder();
  const flags = [LOOPBACK_NAMES, ...allow.map((origin) => `--allow-origin=${origin}`)];
  const recordings = () => readdirSync(join(root, '.tracebrief')).filter((name) => name !== '.gitignore');
  return { root, recordings, ...(await connectMcp(root, { flags, protocol })) };
}

/** A server on loopback, under a name that is not a loopback name. It counts every connection. */
async function outside(pages: Parameters<typeof serve>[0] = { '/': 'Outside' }) {
  const { server, port, requested } = await serve(pages);
  const site = { origin: `http://outside.loopback.test:${port}`, requested, connections: 0 };
  server.on('connection', () => site.connections++);
  return site;
}

test('a URL off loopback, a file, a path as a name and a step that is code are refused', async () => {
  const [{ call, root }, other, { origin }] = [await connect(), await outside(), await serve({})];
  for (const [args, message] of [
    [{ url: other.origin }, `--allow-origin ${other.origin}`],
    [{ url: other.origin.replace('//', '//localhost@') }, 'is not on loopback'],
    [{ url: other.origin.replace('outside', '127.0.0.1') }, 'is not on loopback'],
    [{ url: pathToFileURL(root).href }, 'must start with http'],
    [{ url: origin, name: '../up' }, 'name: use letters'],
    [{ url: origin, steps: [{ action: 'evaluate', text: '1' }] }, 'steps.0.action'],
    [{ url: origin, steps: [{ action: 'click' }] }, 'click needs a selector'],
  ] as const) {
    expect(await call('recordTrace', args)).toEqual({
      isError: true,
      text: expect.stringContaining(message),
    });
  }
  expect(other.connections).toBe(0);
  expect(readdirSync(root)).toEqual([]);
});

test('nothing is written through a link that leaves the root', async () => {
  const [{ call, root }, { origin }, elsewhere] = [await connect(), await serve({}), tempFolder()];
  symlinkSync(elsewhere, join(root, '.tracebrief'), 'junction');
  expect(await call('recordTrace', { url: origin })).toEqual({
    isError: true,
    text: expect.stringContaining('is outside'),
  });
  expect(readdirSync(elsewhere)).toEqual([]);
});

test.each(['app.test', 'https://*.app.test', 'https://app.test/shop', 'https://a.test;b.test'])(
  '--allow-origin %s is bad usage',
  async (origin) => {
    expect(await runCli(['mcp', '--allow-origin', origin])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Expected an origin'),
    });
  },
);

describe.runIf(hasBrowser())('with a browser', () => {
  test('the official client records a slow page, and after an edit sees the gain', async () => {
    const pages = slowButton(1500);
    const { origin } = await serve(pages);
    const { call, root, recordings } = await connect();
    const record = async () => {
      const steps = [{ action: 'click', selector: 'text/Add' }];
      const { text } = await call('recordTrace', { url: origin, steps, runs: 4 });
      return { text, folder: /^Saved 4 runs in (.*)\. Now open/.exec(text)![1] };
    };

    const before = await record();
    expect(before.text).toMatch(/problem: .*priceCart/);
    expect((await call('findEvents', { query: 'priceCart' })).text).toContain('cart.js');
    Object.assign(pages, slowButton(0));
    const after = await record();

    const { text } = await call('compareTraces', { base: [before.folder], head: [after.folder] });
    expect(text).toMatch(/improve.*INP.*priceCart/is);
    expect(recordings()).toEqual(['trace', 'trace-2']);
    expect(readFileSync(join(root, '.tracebrief/.gitignore'), 'utf8')).toBe('*\n');
  }, 300_000);

  test('it types, scrolls and waits, reaches an allowed origin and names those that it blocked', async () => {
    const [allowed, other] = [await outside({ '/app.js': 'window.allowed = 1' }), await outside()];
    const { port, requested } = await serve({
      '/': `<input onchange="setTimeout(() => done.hidden = false, 300)"><p id=done hidden>Done</p>
        <a href=${other.origin} target=_blank>Open</a><p style="height:3000px"></p>
        <script src=${allowed.origin}/app.js></script><img src=${other.origin}/a.png><iframe src=${other.origin}></iframe>
        <script>
          new WebSocket('${other.origin.replace('http', 'ws')}');
          navigator.serviceWorker.register('/worker.js');
          onwheel = ({ deltaY }) => fetch('/saw?' + [document.querySelector('input').value, done.hidden, deltaY, allowed]);
        </script>`,
      '/worker.js': `fetch('${other.origin}')\n//# sourceMappingURL=${other.origin}/worker.map`,
    });
    const { call } = await connect({ allow: [allowed.origin] });
    const steps = [
      { action: 'type', selector: 'input', text: 'tent\n' },
      { action: 'wait', selector: '#done' },
      { action: 'scroll', pixels: 120 },
      { action: 'wait', ms: 500 },
      { action: 'click', selector: 'a' },
    ];
    const { text } = await call('recordTrace', { url: `http://localhost:${port}/`, steps, runs: 1 });
    expect(text).toContain(`missing from the page: ${other.origin}.`);
    expect(requested).toContain('/saw?tent,false,120,1');
    expect(other.connections).toBe(0);
  }, 120_000);

  test.for([
    ['a redirect', '/redirect', []],
    ['a click', '/', [{ action: 'click', selector: 'a' }]],
  ] as const)(
    '%s cannot lead from an allowed origin to another port of its host',
    async ([, path, steps]) => {
      const other = await outside();
      const allowed = await outside({
        '/': `<a href=${other.origin}>Leave</a>`,
        '/redirect': redirectTo(other.origin),
      });
      const { call, recordings } = await connect({ allow: [allowed.origin] });
      expect(await call('recordTrace', { url: allowed.origin + path, steps })).toEqual({
        isError: true,
        text: expect.stringContaining(`The page led elsewhere: ${other.origin} is not on loopback`),
      });
      expect(allowed.requested).toContain(path);
      expect(other.connections).toBe(0);
      expect(recordings()).toEqual([]);
    },
  );

  test.each(PROTOCOLS)(
    'protocol %s: it reports progress, and a cancel ends the browser and leaves nothing',
    async (protocol) => {
      const { server, origin } = await serve({ '/': () => {} });
      const { client, call, recordings } = await connect({ protocol });
      const messages: unknown[] = [];
      const cancel = new AbortController();
      const recording = client.callTool(
        { name: 'recordTrace', arguments: { url: origin } },
        { signal: cancel.signal, onprogress: ({ message }) => messages.push(message) },
      );
      const [, response] = await once(server, 'request');
      cancel.abort();
      await Promise.all([expect(recording).rejects.toThrow(), once(response, 'close')]);
      // Calls take turns, so this one is answered after the cleaning up.
      expect((await call('findEvents', { query: 'a' })).text).toContain('no trace is open');
      expect(messages).toContain('Recording run 1 of 5');
      expect(recordings()).toEqual([]);
    },
  );
});
