import { defineTool, type Model, runAgent } from '@tracebrief/agent';
import { gemini } from '@tracebrief/agent/gemini';
import { openai } from '@tracebrief/agent/openai';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { collect, connect } from './connect.js';
import { API_KEY } from './servers/loopback.js';
import { openaiChunk } from './servers/openai.js';

const echo = defineTool({
  name: 'echo',
  description: 'Echoes.',
  input: z.object({ n: z.number() }),
  run: ({ n }) => `${n}`,
});
const ask = (model: Model, history = []) =>
  collect(runAgent({ model, system: 's', question: 'q', tools: [echo], history }));

describe('gemini', () => {
  test('thoughts are hidden but counted, and the last usage of a stream wins', async () => {
    const chunk = (part: object, usageMetadata: object, finishReason?: string) => ({
      candidates: [{ content: { role: 'model', parts: [part] }, finishReason }],
      usageMetadata,
    });
    const last = {
      promptTokenCount: 50,
      candidatesTokenCount: 3,
      thoughtsTokenCount: 20,
      cachedContentTokenCount: 40,
    };
    const events = [
      chunk({ text: 'Hmm', thought: true }, { promptTokenCount: 50 }),
      chunk({ text: 'Yes' }, last, 'STOP'),
    ];
    const { done } = await ask((await connect('gemini', [{ events }])).model);
    expect(done).toMatchObject({ text: 'Yes', usage: { input: 50, output: 23, cached: 40 } });
  });

  test('a signature on a trailing empty part goes back', async () => {
    const { model, server } = await connect('gemini', [{ text: 'One.' }, { text: 'Two.' }]);
    await ask(model, (await ask(model)).done.messages);
    expect(server.requests[1].body.contents[1].parts).toEqual([
      { text: 'One.' },
      { text: '', thoughtSignature: expect.any(String) },
    ]);
  });

  const authClient: any = {
    getRequestHeaders: async () => new Headers({ authorization: `Bearer ${API_KEY}` }),
  };
  test.each([
    ['an API key', { apiKey: API_KEY }, '/v1beta/models'],
    ['Vertex AI with a key', { apiKey: API_KEY, vertex: {} }, '/v1/publishers/google/models'],
    [
      'Vertex AI with a project',
      { vertex: { project: 'p', location: 'europe-west4', googleAuthOptions: { authClient } } },
      '/v1/projects/p/locations/europe-west4/publishers/google/models',
    ],
  ])('signs in with %s', async (_, options, path) => {
    const { server } = await connect('gemini', [{ text: 'Hi.' }]);
    await ask(gemini({ ...options, baseUrl: server.url, thinking: 'LOW' }));
    expect(server.requests[0].path).toBe(`${path}/gemini-flash-latest:streamGenerateContent?alt=sse`);
    expect(server.requests[0].body.generationConfig).toEqual({ thinkingConfig: { thinkingLevel: 'LOW' } });
  });

  test('the loopback server refuses the histories that Gemini refuses', async () => {
    const { server } = await connect('gemini', [
      { calls: [{ name: 'echo', args: { n: 1 } }] },
      { text: 'One.' },
    ]);
    await ask(gemini({ apiKey: API_KEY, baseUrl: server.url }));
    const { path, body } = server.requests[1];
    const [question, call, response] = body.contents;
    const unsigned = { role: 'model', parts: [{ functionCall: call.parts[0].functionCall }] };
    const textAfter = { role: 'user', parts: [...response.parts, { text: 'Hurry.' }] };
    for (const contents of [
      [call, response],
      [question, call],
      [question, call, question],
      [question, unsigned, response],
      [question, call, textAfter],
    ]) {
      const init = {
        method: 'POST',
        headers: { 'x-goog-api-key': API_KEY },
        body: JSON.stringify({ contents }),
      };
      await fetch(server.url + path, init);
    }
    expect(server.refusals.join('\n')).toMatch(
      /alternate.*\n.*model turn.*\n.*number of.*\n.*thought_signature.*\n.*model turn/,
    );
  });
});

describe('openai', () => {
  const piece = (call: object, name: string | undefined, json: string) =>
    openaiChunk({ tool_calls: [{ ...call, function: { name, arguments: json } }] });

  test.each([
    [
      'every index 0',
      [
        piece({ index: 0, id: 'a' }, 'echo', '{"n":1}'),
        piece({ index: 0, id: 'b' }, 'echo', '{"n":'),
        piece({ index: 0 }, undefined, '2}'),
      ],
    ],
    [
      'no index',
      [
        piece({ id: 'a' }, 'echo', '{"n"'),
        piece({}, undefined, ':1}'),
        piece({ id: 'b' }, 'echo', '{"n":2}'),
      ],
    ],
    ['no id', [piece({ index: 0 }, 'echo', '{"n":1}'), piece({ index: 0 }, 'echo', '{"n":2}')]],
    [
      'interleaved pieces',
      [
        piece({ index: 0, id: 'a' }, 'echo', '{"n"'),
        piece({ index: 1, id: 'b' }, 'echo', '{"n":2}'),
        piece({ index: 0 }, undefined, ':1}'),
      ],
    ],
  ])('assembles parallel calls with %s', async (_, pieces) => {
    const { model, server } = await connect('openai', [
      { events: [...pieces, openaiChunk({}, 'stop')] },
      { text: 'Ok.' },
    ]);
    await ask(model);
    expect(server.requests[1].results).toEqual(['1', '2']);
  });

  test('cut-off arguments do not run, and go back as {}', async () => {
    const { model, server } = await connect('openai', [
      { calls: [{ name: 'echo', args: '{"n":1' }] },
      { text: 'Ok.' },
    ]);
    await ask(model);
    expect(server.requests[1].results[0]).toContain('Bad arguments');
    expect(server.requests[1].body.messages[2].tool_calls[0].function.arguments).toBe('{}');
  });

  test('a local server needs no key and learns nothing about the machine', async () => {
    const { server } = await connect('openai', [{ text: 'Hi.' }]);
    await ask(openai({ model: 'm', baseUrl: server.url }));
    expect(Object.keys(server.requests[0].headers).filter((name) => name.startsWith('x-'))).toEqual([]);
  });

  test("Ollama's port gets Ollama's small default context", () => {
    expect(openai({ model: 'm', baseUrl: 'http://localhost:11434/v1' }).contextTokens).toBe(4096);
  });
});
