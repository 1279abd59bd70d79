import { defineTool, type Model, ModelError, runAgent } from '@tracebrief/agent';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { collect, connect, PROVIDERS, type Provider } from './connect.js';
import { API_KEY, type Reply } from './servers/loopback.js';
import { openaiChunk } from './servers/openai.js';

const OK = { text: 'All is well.' };
const LONG = 'An answer of several chunks.';
const run = (model: Model, more = {}) =>
  runAgent({ model, system: 's', question: 'q', backoffMs: 1, ...more });
const failure = (model: Model, more = {}) =>
  collect(run(model, more)).then(
    () => expect.unreachable(),
    (error) => error,
  );

const http = (status: number, error: object, headers?: Record<string, string>): Reply => ({
  http: { status, body: { error }, headers },
});
const geminiQuota = (quotaId: string, retryDelay: string) =>
  http(429, {
    message: 'You exceeded your current quota.',
    status: 'RESOURCE_EXHAUSTED',
    details: [
      { '@type': 'type.googleapis.com/google.rpc.QuotaFailure', violations: [{ quotaId }] },
      { '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay },
    ],
  });
const minuteLimit = (provider: Provider, seconds: number) =>
  provider === 'gemini'
    ? geminiQuota('GenerateRequestsPerMinutePerProjectPerModel-FreeTier', `${seconds}s`)
    : http(429, { message: 'Rate limit reached' }, { 'retry-after': `${seconds}` });
const OVERFLOW = {
  gemini: http(400, {
    message: 'The input token count (9000) exceeds the maximum number of tokens allowed (8192).',
  }),
  openai: http(500, {
    message: 'too much',
    type: 'exceed_context_size_error',
    n_prompt_tokens: 9000,
    n_ctx: 8192,
  }),
};

type Fault = [name: string, reply: Reply, kind: string, attempts: number];
const COMMON: Fault[] = [
  ['a 429 with no details', http(429, { message: 'Resource exhausted' }), 'rate-limit', 4],
  ['a 503', http(503, { message: `Overloaded\nfor ${API_KEY}` }), 'server', 4],
  [
    'an error in mid-stream',
    { events: [{ error: { code: 500, message: 'Internal', status: 'INTERNAL' } }] },
    'server',
    4,
  ],
  ['a reset socket', { text: LONG, fault: 'reset' }, 'cut', 3],
  ['half an event', { text: LONG, fault: 'half-event' }, 'cut', 3],
  ['no finish reason', { text: LONG, finish: null }, 'cut', 3],
  ['an empty stream', { events: [] }, 'empty', 3],
  ['a blank reply', { text: ' \n' }, 'empty', 3],
  ['a call with no name', { calls: [{ name: '' }] }, 'malformed-call', 3],
  ['an unknown finish reason', { text: LONG, finish: 'ESCALATION' }, 'unknown-finish', 1],
  ['a refused request', http(400, { message: 'Bad field' }), 'request', 1],
];
const FAULTS: Record<Provider, Fault[]> = {
  gemini: [
    ['a daily quota', geminiQuota('GenerateRequestsPerDayPerProjectPerModel-FreeTier', '1s'), 'quota', 1],
    [
      'a blocked prompt',
      { events: [{ promptFeedback: { blockReason: 'PROHIBITED_CONTENT' } }] },
      'blocked',
      1,
    ],
    ['a blocked reply', { text: LONG, finish: 'SAFETY' }, 'blocked', 1],
    ['a candidate with no content', { events: [{ candidates: [{ finishReason: 'STOP' }] }] }, 'empty', 3],
    [
      'a malformed call',
      { events: [{ candidates: [{ finishReason: 'MALFORMED_FUNCTION_CALL' }] }] },
      'malformed-call',
      3,
    ],
    ['the output limit', { text: LONG, finish: 'MAX_TOKENS' }, 'length', 1],
    [
      'a continuation',
      { events: [{ candidates: [{ finishReason: 'CONTINUATION', continuationToken: 'YQ==' }] }] },
      'length',
      1,
    ],
  ],
  openai: [
    [
      'a daily quota',
      http(429, { message: 'Limit reached on requests per day (RPD)' }, { 'retry-after': '1' }),
      'quota',
      1,
    ],
    ['no credit', http(429, { message: 'Check your plan', code: 'insufficient_quota' }), 'quota', 1],
    ['a filtered reply', { text: LONG, finish: 'content_filter' }, 'blocked', 1],
    ['a refusal', { events: [openaiChunk({ refusal: 'No.' }, 'stop')] }, 'blocked', 1],
    ['a call left as text', { text: '<tool_call>{"name": "f"</tool_call>' }, 'malformed-call', 3],
    ['the output limit', { text: LONG, finish: 'length' }, 'length', 1],
  ],
};

describe.each(PROVIDERS)('%s', (provider) => {
  const faults = [...COMMON, ...FAULTS[provider]];

  test.each(faults)('%s that lasts ends in one line', async (_, reply, kind, attempts) => {
    const { model, server } = await connect(provider, () => reply);
    const error = await failure(model);
    expect(error).toBeInstanceOf(ModelError);
    expect([error.kind, server.requests.length]).toEqual([kind, attempts]);
    expect(error.message).toMatch(/^.+\.$/);
    expect(error.message).not.toContain(API_KEY);
  });

  test.each(faults.filter((fault) => fault[3] > 1))('%s that passes leaves no mark', async (_, reply) => {
    const { model, server } = await connect(provider, [reply, OK]);
    const { done, of } = await collect(run(model));
    expect([done.text, done.messages.length, of('retry').length]).toEqual([OK.text, 2, 1]);
    expect(server.requests[1].body).toEqual(server.requests[0].body);
  });

  test('a limit by the minute waits as told, unless that is too long', async () => {
    const { model } = await connect(provider, [minuteLimit(provider, 0.05), OK, minuteLimit(provider, 3600)]);
    expect((await collect(run(model))).of('retry')[0].waitMs).toBe(50);
    expect((await failure(model)).message).toContain('asked to wait 3600 s');
  });

  test('a stalled stream is closed and tried once more', async () => {
    const { model, server } = await connect(provider, [
      OK,
      { text: LONG, fault: 'stall' },
      { text: LONG, fault: 'stall' },
    ]);
    await collect(run(model)); // Loads the SDK, which would count as silence.
    expect((await failure(model, { idleTimeoutMs: 400 })).kind).toBe('stalled');
    expect(await Promise.all(server.requests.map(({ closed }) => closed))).toHaveLength(3);
  });

  test.each(['wrong-key-77', 'line\nbreak-77'])('the bad key %j is not shown', async (apiKey) => {
    const error = await failure((await connect(provider, [], { apiKey })).model);
    expect(error).toMatchObject({ kind: 'auth', message: expect.not.stringContaining('77') });
  });

  test('a retired model is named', async () => {
    const error = await failure((await connect(provider, [], { model: 'retired-1' })).model);
    expect(error).toMatchObject({ kind: 'model', message: expect.stringContaining('retired-1') });
  });

  test('a server that is not running', async () => {
    const { model, server } = await connect(provider, []);
    await server.close();
    expect(await failure(model)).toMatchObject({
      kind: 'network',
      message: expect.stringContaining('ECONNREFUSED'),
    });
  });

  test('overflow compacts the history and tries again, while there is something to drop', async () => {
    const tooBig = OVERFLOW[provider];
    const { model, server } = await connect(provider, [OK, tooBig, OK, tooBig, tooBig]);
    const first = await collect(run(model, { question: { text: 'First?', context: 'bulk '.repeat(2000) } }));
    const history = first.done.messages;
    await collect(run(model, { history, question: 'Second?' }));
    expect(server.requests[2].questions).toEqual([expect.stringMatching(/^Earlier.*First\?.*Second\?$/s)]);
    expect((await failure(model, { history })).kind).toBe('overflow');
  });

  test('a model that calls tools past the cap is an error, not an empty answer', async () => {
    const { model } = await connect(provider, () => ({ calls: [{ name: 'f' }] }));
    expect((await failure(model, { maxSteps: 1 })).kind).toBe('malformed-call');
  });

  const hangs = defineTool({
    name: 'hangs',
    description: 'Never ends.',
    input: z.object({}),
    run: () => new Promise<string>(() => {}),
  });
  test.each<[string, string, Reply]>([
    ['a stream', 'text', { text: LONG, fault: 'stall' }],
    ['a wait', 'retry', minuteLimit(provider, 100)],
    ['a tool', 'tool-call', { calls: [{ name: 'hangs' }] }],
  ])('an abort ends %s at once', async (_, type, reply) => {
    const { model, server } = await connect(provider, [reply]);
    const controller = new AbortController();
    const consume = async () => {
      for await (const event of run(model, { signal: controller.signal, tools: [hangs] })) {
        if (event.type === type) setTimeout(() => controller.abort());
      }
    };
    await expect(consume()).rejects.toMatchObject({ name: 'AbortError' });
    await server.requests[0].closed;
  });

  test('leaving the loop closes the connection', async () => {
    const { model, server } = await connect(provider, [{ text: LONG, fault: 'stall' }]);
    for await (const _ of run(model)) break;
    await expect(server.requests[0].closed).resolves.toBeUndefined();
  });
});
