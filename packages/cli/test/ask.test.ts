import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { traceTools } from '@tracebrief/assistant/tools';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connect, PROVIDERS } from '../../agent/test/connect.js';
import { API_KEY, type Seen } from '../../agent/test/servers/loopback.js';
import { runCli, startCli } from './run.js';

const TRACE = fileURLToPath(new URL('fixtures/five-causes.json.gz', import.meta.url));
const call = (name: string, args: object) => ({ name, args });

test('"Why is this request slow?" runs the whole sequence through the Gemini SDK', async () => {
  // Each step takes its arguments from what the CLI has really sent so far.
  const selected = ({ questions }: Seen) =>
    /selected the request .* \[(r\d+)\], sent at (\d+) ms/.exec(questions[0])!;
  const { server, flags, env } = await connect('gemini', [
    (seen) => ({ calls: [call('getEventByKey', { key: selected(seen)[1] })] }),
    (seen) => {
      const window = { startMs: 0, endMs: Number(selected(seen)[2]) };
      return { calls: [call('getMainThreadTrackSummary', window), call('getNetworkTrackSummary', window)] };
    },
    { calls: [call('getInsightDetails', { name: 'LCPDiscovery' })] },
    ({ results }) => ({
      calls: [call('getResourceContent', { url: /\/tents\/[\w.-]+/.exec(results[2])![0] })],
    }),
    (seen) => ({
      text: `Script finds [${selected(seen)[1]}] only at ${selected(seen)[2]} ms. Preload it to save 98765 ms [r99].`,
    }),
  ]);
  const args = ['ask', TRACE, 'Why is this request slow?', '--request', 'kestrel-at-dusk.svg', ...flags];
  const { code, stdout, stderr } = await runCli(args, { env });

  expect([code, server.refusals]).toEqual([0, []]);
  const { questions, results, body } = server.requests[4];
  expect(questions[0]).toMatch(/LCP.*Why is this request slow\?$/s);
  expect(body.tools[0].functionDeclarations).toHaveLength(traceTools.length);
  expect(results).toEqual(
    [/kestrel-at-dusk/, /Top-down/, /\/api\/galleries/, /LCPDiscovery/, /<html/i].map((part) =>
      expect.stringMatching(part),
    ),
  );
  expect(stdout).toMatch(/^Script finds .*\n\nNot found in the trace: 98765 ms, \[r99\]\n$/);
  expect(stderr.match(/^→ \w+ .*: about \d+ tokens$/gm)).toHaveLength(5);
  expect(stderr).toMatch(
    /\d+ tokens in, 50 out · 5 model calls · 2 of 4 keys and figures found in the trace/,
  );
});

test('text before a tool call is checked, and so is an answer that fails halfway', async () => {
  const { flags, env } = await connect('gemini', [
    { text: 'It is 7321 ms.', calls: [call('getNetworkTrackSummary', { endMs: 7321 })] },
    { text: 'So 7321 ms, or 93% of', finish: 'MAX_TOKENS' },
  ]);
  const { stdout } = await runCli(['ask', TRACE, 'Is LCP 7321 ms?', ...flags], { env });
  expect(stdout).toMatch(/\[incomplete\]\n\nNot found in the trace: 7321 ms, 93%\n$/);
});

test('with no model it says how to set one and prints what it can', async () => {
  const { code, stdout, stderr } = await runCli(['ask', TRACE, 'Why?']);
  expect(code).toBe(0);
  expect(stderr).toMatch(/^tracebrief: no model is set.*GEMINI_API_KEY.*\n$/);
  expect(stdout).toContain('LCP');
});

test.each([
  [['--provider', 'gemini'], 'Gemini needs GEMINI_API_KEY'],
  [['--provider', 'openai', '--model', 'm'], 'needs --base-url'],
  [['--base-url', 'http://127.0.0.1:9/v1'], 'needs --model'],
  [['--base-url', 'localhost:11434/v1', '--model', 'm'], 'must start with http'],
])('%j is bad usage', async (flags, message) => {
  const { code, stderr } = await runCli(['ask', TRACE, 'Why?', ...flags]);
  expect([code, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(message)]]);
});

test('the environment alone selects Vertex AI, and the SDK adds nothing to the output', async () => {
  const { server } = await connect('gemini', [{ text: 'Fine.' }]);
  const keys = { GOOGLE_API_KEY: API_KEY, GEMINI_API_KEY: 'other' };
  const env = {
    ...keys,
    GOOGLE_GENAI_USE_VERTEXAI: 'true',
    GOOGLE_CLOUD_LOCATION: 'global',
    GOOGLE_VERTEX_BASE_URL: server.url,
  };
  const { stdout, stderr } = await runCli(['ask', TRACE, 'Why?'], { env });
  expect(server.requests[0].path).toContain('/v1/publishers/google/models/gemini-flash-latest');
  expect([stdout, stderr]).toEqual(['Fine.\n', expect.stringMatching(/^\d+ tokens in.*\n$/)]);
});

describe('a key goes only to the provider that it is for', () => {
  const KEYS = { GEMINI_API_KEY: 'plum-gemini', OPENAI_API_KEY: 'plum-openai' };
  /** A server of no provider, which notes the keys that it is sent and refuses them. */
  async function stranger() {
    const keys: string[] = [];
    const server = createServer(({ headers }, response) => {
      keys.push(...(JSON.stringify(headers).match(/plum-\w+/g) ?? ['none']));
      response.writeHead(401).end();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    return { keys, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
  }

  test.each([
    ['--base-url URL/api', ['none']],
    ['TRACEBRIEF_BASE_URL=URL', ['none']],
    ['--base-url URL/v1 OPENAI_BASE_URL=OTHER/v1', ['none']],
    ['--base-url URL/v1 OPENAI_BASE_URL=URL/v1', ['plum-openai']],
    ['--base-url URL/v1 --provider openai', ['plum-openai']],
    ['--base-url URL --provider gemini', ['plum-gemini']],
    ['TRACEBRIEF_BASE_URL=URL TRACEBRIEF_PROVIDER=gemini', ['plum-gemini']],
    ['--base-url URL/v1 TRACEBRIEF_PROVIDER=gemini', []],
    ['--provider gemini TRACEBRIEF_PROVIDER=openai TRACEBRIEF_BASE_URL=URL GOOGLE_GEMINI_BASE_URL=OTHER', []],
  ])('%s', async (line, sent) => {
    const [target, other] = [await stranger(), await stranger()];
    const words = line.replace(/\bURL/g, target.url).replace('OTHER', other.url).split(' ');
    const settings = words.filter((word) => word.includes('=')).map((word) => word.split('='));
    const flags = words.filter((word) => !word.includes('='));
    const env = { ...KEYS, ...Object.fromEntries(settings) };
    const { stderr } = await runCli(['ask', TRACE, 'Why?', '--model', 'm', ...flags], { env });
    expect(target.keys).toEqual(sent);
    expect(stderr.includes('only with --provider openai')).toBe(sent[0] === 'none');
  });
});

test('a cut reply is marked before its retry, and a model cannot drive the terminal', async () => {
  const { flags, env } = await connect('openai', [
    { text: 'The cause is', finish: null },
    { text: 'It is \u001b[2Jthis.' },
  ]);
  const { code, stdout } = await runCli(['ask', TRACE, 'Why?', ...flags], { env });
  expect([code, stdout]).toEqual([0, 'The cause is\n[incomplete; starting again]\nIt is \\u001b[2Jthis.\n']);
});

describe.each(PROVIDERS)('%s', (provider) => {
  test('a bad key is one line and exit 3', async () => {
    const { flags, env } = await connect(provider, [], { apiKey: 'wrong-key-77' });
    const result = await runCli(['ask', TRACE, 'Why?', ...flags], { env });
    expect(result).toEqual({
      code: 3,
      stdout: '',
      stderr: expect.stringMatching(/^tracebrief: .*API key.*\n$/),
    });
    expect(result.stderr).not.toContain('wrong-key');
  });

  test.skipIf(process.platform === 'win32')(
    'Ctrl-C ends a streaming answer with one line and exit 3',
    async () => {
      const { flags, env } = await connect(provider, [{ text: 'The cause is not yet', fault: 'stall' }]);
      const child = startCli(['ask', TRACE, 'Why?', ...flags], { env });
      await once(child.stdout, 'data');
      child.kill('SIGINT');
      const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
      expect([code, stderr]).toEqual([3, expect.stringMatching(/^tracebrief: Interrupted.*\n$/)]);
    },
  );
});

test('a chat changes focus, outlives a failure, and shows the tokens of each turn', async () => {
  const { server, flags, env } = await connect('gemini', [
    { text: 'First.' },
    { finish: 'SAFETY' },
    { text: 'Third.' },
  ]);
  const stdin = 'One?\n/request r99\n/request r4\nTwo?\n\n/api/reviews is slow?\n/exit\nNever asked\n';
  const { code, stdout, stderr } = await runCli(['ask', TRACE, ...flags], { env, stdin });

  expect([code, stdout, server.refusals]).toEqual([3, 'First.\nThird.\n', []]);
  expect(stderr).toMatch(
    /^\d+ tokens in.*\n.*No request.*\nFocus: request r4\n.*blocked.*\n\d+ tokens in.*\n$/,
  );
  expect(server.requests[2].questions[1]).toMatch(/selected the request .*\[r4\].*reviews is slow\?$/s);
});
