// What particular servers demand or do, each enforced by a loopback server.
import { defineTool, type Model, runAgent } from '@tracebrief/agent';
import { openai } from '@tracebrief/agent/openai';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { collect, connect, PROVIDERS } from './connect.js';
import { API_KEY, type Reply, refuseUnless } from './servers/loopback.js';
import { openaiChunk } from './servers/openai.js';

const ping = defineTool({ name: 'ping', description: 'Pings.', input: z.object({}), run: () => 'pong' });
const PING = { calls: [{ name: 'ping' }] };
const OK = { text: 'All is well.' };
const ask = (model: Model, more = {}) =>
  collect(runAgent({ model, system: 's', question: 'q', tools: [ping], backoffMs: 1, ...more }));
const deltas = (...all: object[]): Reply => ({
  events: [...all.map((delta) => openaiChunk(delta)), openaiChunk({}, 'stop')],
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

test('a model that takes tools only with its reasoning off is told so, once it has asked', async () => {
  const { model, server } = await connect('openai', ({ body, afterTools }) => {
    refuseUnless(
      body.reasoning_effort === 'none',
      'Function tools with reasoning_effort are not supported for m',
    );
    return afterTools ? OK : PING;
  });
  expect((await ask(model)).done).toMatchObject({ text: OK.text, reason: 'answer' });
  expect(server.requests.map(({ body }) => body.reasoning_effort)).toEqual([undefined, 'none', 'none']);
});

const call = { index: 0, id: 'a', type: 'function', function: { name: 'ping', arguments: '{}' } };
const signature = { google: { thought_signature: 'c2ln' } };
const details = [
  { type: 'reasoning.text', text: 'Hm', index: 0 },
  { type: 'reasoning.encrypted', data: 'eA==', index: 1 },
];
test.each([
  [
    'reasoning_content',
    [
      { reasoning_content: 'Let me ' },
      { reasoning_content: 'look.' },
      { reasoning_content: null, tool_calls: [call] },
    ],
    { reasoning_content: 'Let me look.' },
  ],
  [
    'reasoning_details',
    [...details.map((detail) => ({ reasoning_details: [detail] })), { tool_calls: [call] }],
    { reasoning_details: details },
  ],
  [
    'extra_content',
    [{ tool_calls: [{ ...call, extra_content: signature }] }],
    { tool_calls: [{ extra_content: signature }] },
  ],
])('%s goes back as it came, and to no other server', async (field, first, demanded) => {
  const { model } = await connect('openai', ({ body, afterTools }) => {
    if (!afterTools) return deltas(...first);
    // A failed expectation is a 400.
    expect(body.messages[2]).toMatchObject(demanded);
    return OK;
  });
  const { done, of } = await ask(model);
  expect(of('text').map(({ text }) => text)).toEqual([OK.text]);

  const other = await connect('openai', [OK]);
  await ask(other.model, { history: done.messages });
  expect(JSON.stringify(other.server.requests[0].body)).not.toContain(field);
});

describe('thinking is not part of the answer', () => {
  const thought = { type: 'thinking', thinking: [{ type: 'text', text: 'Hm' }] };
  test.each([
    ['parts', [[thought], [thought, { type: 'text', text: 'Yes' }], ', it is.']],
    ['tags', [...'\n<think>Hm\n<tool_call></think>\n\nYes, it is.']],
  ])('in %s', async (_, contents) => {
    const { model } = await connect('openai', [deltas(...contents.map((content) => ({ content })))]);
    const { done, of } = await ask(model);
    const streamed = of('text').map(({ text }) => text);
    expect([streamed.join(''), done.text]).toEqual(['Yes, it is.', 'Yes, it is.']);
  });

  test.each([
    ['Hm.</think>\nYes.', 'Yes.'],
    ['<th> cells and <think></think> are tags.', '<th> cells and <think></think> are tags.'],
  ])('%j', async (text, answer) => {
    expect((await ask((await connect('openai', [{ text }])).model)).done.text).toBe(answer);
  });
});

test('the last step keeps its tools', async () => {
  const { model, server } = await connect('openai', [PING, OK]);
  await ask(model, { maxSteps: 1 });
  expect(server.requests[1].body).toMatchObject({ tools: [expect.anything()], tool_choice: 'none' });
});

test('a server that ignores tool_choice gets no tools, and the results in words', async () => {
  const { model, server } = await connect('openai', ({ body }) => (body.tools ? PING : OK));
  expect((await ask(model, { maxSteps: 1 })).done).toMatchObject({ text: OK.text, reason: 'max-steps' });
  expect(server.requests[2].questions).toEqual([expect.stringContaining('ping({}):\npong')]);
});

test('a server that is loading its model is waited for', async () => {
  const error = { code: 503, message: 'Loading model', type: 'unavailable_error' };
  const { model } = await connect('openai', [
    ...Array(6).fill({ http: { status: 503, body: { error } } }),
    OK,
  ]);
  const retries = (await ask(model)).of('retry');
  expect(retries.map(({ waitMs }) => waitMs)).toEqual([1, 2, 4, 8, 8, 8]);
  expect(retries[0].error.message).toBe('The server is still loading the model.');
});

test("the environment's OpenAI account goes only to the server that it is for", async () => {
  vi.stubEnv('OPENAI_API_KEY', 'plum-key');
  vi.stubEnv('OPENAI_ORG_ID', 'plum-org');
  vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'Authorization: Bearer plum\nX-Token: plum');
  const { server } = await connect('openai', () => OK);
  await ask(openai({ model: 'm', baseUrl: server.url }));
  expect(JSON.stringify(server.requests[0].headers)).not.toContain('plum');

  vi.stubEnv('OPENAI_CUSTOM_HEADERS', '');
  vi.stubEnv('OPENAI_BASE_URL', server.url);
  await ask(openai({ model: 'm', baseUrl: server.url }));
  expect(server.requests[1].headers['openai-organization']).toBe('plum-org');

  await expect(ask(openai({ model: 'm', baseUrl: '', apiKey: API_KEY }))).rejects.toThrow(
    'base URL is missing',
  );
  expect(server.requests).toHaveLength(2);
});

describe.each(PROVIDERS)('%s', (provider) => {
  test('a model with no tools answers from the context, and says so', async () => {
    const refusal = {
      openai: 'library/m does not support tools',
      gemini: 'Function calling is not enabled for m',
    };
    const { model, server } = await connect(provider, ({ body }) => {
      refuseUnless(!body.tools, refusal[provider]);
      return OK;
    });
    const { done, of } = await ask(model, { question: { text: 'q', context: 'FACTS' } });
    expect(done).toMatchObject({ text: OK.text, reason: 'no-tools' });
    expect(of('warning')[0].message).toMatch(/cannot call tools.*opening context alone/);
    expect(JSON.stringify(server.requests[1].body)).toContain('You have no tools');
    expect(server.requests[1].questions[0]).toContain('FACTS');
    expect((await ask(model, { history: done.messages })).done.reason).toBe('no-tools');
    expect(server.refusals).toHaveLength(provider === 'openai' ? 1 : 2);
  });

  test('a redirect is not followed', async () => {
    const other = await connect(provider, () => OK);
    const { model } = await connect(provider, ({ path }) => ({
      http: { status: 307, body: {}, headers: { location: new URL(path, other.server.url).href } },
    }));
    await expect(ask(model)).rejects.toThrow('give the final address');
    expect([other.server.requests, other.server.refusals]).toEqual([[], []]);
  });

  test("Node's own limit on the wait for headers does not apply", async () => {
    const key = Symbol.for('undici.globalDispatcher.1');
    new Headers(); // Makes Node set up its dispatcher.
    const usual = Reflect.get(globalThis, key);
    Reflect.set(globalThis, key, new usual.constructor({ headersTimeout: 1 }));
    onTestFinished(() => void Reflect.set(globalThis, key, usual));

    // The answer waits until a plain fetch, begun after it, has given up.
    const silent = await connect(provider, () => ({ after: new Promise(() => {}) }));
    let gaveUp: unknown;
    const { model } = await connect(provider, [
      ({ path, headers, body }) => ({
        ...OK,
        after: fetch(new URL(path, silent.server.url), {
          method: 'POST',
          headers: { authorization: headers.authorization ?? `Bearer ${API_KEY}` },
          body: JSON.stringify(body),
        }).catch(({ cause }) => (gaveUp = cause.code)),
      }),
    ]);
    expect([(await ask(model)).done.text, gaveUp]).toEqual([OK.text, 'UND_ERR_HEADERS_TIMEOUT']);
  });

  test('in a page, a server with no CORS headers is told from a dead one', async () => {
    const nodeFetch = fetch;
    vi.stubGlobal('origin', 'https://viewer.test');
    vi.stubGlobal('fetch', async (url: string, init: RequestInit) => {
      const response = await nodeFetch(url, init).catch(() => undefined);
      if (response && (init.mode === 'no-cors' || response.headers.has('access-control-allow-origin')))
        return response;
      throw new TypeError('Failed to fetch');
    });
    const { model, server } = await connect(provider, () => OK);
    server.cors = false;
    await expect(ask(model)).rejects.toMatchObject({
      kind: 'cors',
      message: expect.stringMatching(/CORS.*allow the origin https:\/\/viewer\.test/),
    });
    await server.close();
    await expect(ask(model)).rejects.toMatchObject({ kind: 'network' });
  });
});
