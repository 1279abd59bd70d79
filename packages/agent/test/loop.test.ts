import { defineTool, type Run, runAgent } from '@tracebrief/agent';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { collect, connect, PROVIDERS } from './connect.js';

const input = z.object({ n: z.number() });
const double = defineTool({ name: 'double', description: 'Doubles n.', input, run: ({ n }) => `${n * 2}` });
const doubling = (...numbers: unknown[]) => ({
  calls: numbers.map((n) => ({ name: 'double', args: { n } })),
});
const ask = (run: Pick<Run<unknown>, 'model'> & Partial<Run<unknown>>) =>
  collect(runAgent({ system: 'Be brief.', question: 'Why?', tools: [double], ...run }));

describe.each(PROVIDERS)('%s', (provider) => {
  test('streams an answer after a tool call, and sums the usage', async () => {
    const { model, server } = await connect(provider, [
      { ...doubling(21), promptTokens: 100 },
      { text: 'The answer is forty-two.', promptTokens: 130 },
    ]);
    const { events, done, of } = await ask({ model });

    expect(events.map(({ type }) => type).join(' ')).toBe('usage tool-call tool-result text text usage done');
    expect(of('text').map(({ text }) => text)).toEqual(['The answer i', 's forty-two.']);
    expect(of('usage')[0].modelVersion).toBe('loopback-1');
    expect(server.requests[1].results).toEqual(['42']);
    expect(done).toMatchObject({
      reason: 'answer',
      modelCalls: 2,
      usage: { input: 230, output: 20, cached: 0 },
    });
  });

  test('parallel calls run at once and are answered in call order', async () => {
    let release: () => void;
    const secondRan = new Promise<void>((resolve) => (release = resolve));
    const run = async ({ n }: any) => {
      await (n === 1 ? secondRan : release());
      return `result ${n}`;
    };
    const { model, server } = await connect(provider, [doubling(1, 2), { text: 'Done.' }]);
    await ask({ model, tools: [{ ...double, run }] });
    expect(server.requests[1].results).toEqual(['result 1', 'result 2']);
  });

  test('the model gets bad arguments back and can fix them', async () => {
    const { model, server } = await connect(provider, [doubling('four'), doubling(4), { text: 'Eight.' }]);
    await ask({ model });
    expect(server.requests[2].results).toEqual([
      expect.stringContaining('n: Invalid input: expected number'),
      '8',
    ]);
  });

  test('at the step cap the model is made to answer', async () => {
    const { model, server } = await connect(provider, ({ mayCall, results }) =>
      mayCall ? doubling(results.length) : { text: 'My best guess.' },
    );
    const { done } = await ask({ model, maxSteps: 2 });
    expect(done).toMatchObject({ reason: 'max-steps', text: 'My best guess.', modelCalls: 3 });
    expect(server.requests[2].results).toEqual(['0', expect.stringMatching(/^2\n\nNo more tool calls/)]);
  });

  test('a repeated call gets a pointer, in a later turn too, and the history only grows', async () => {
    const run = vi.fn(double.run);
    const tools = [{ ...double, run }];
    const { model, server } = await connect(provider, [
      doubling(3),
      { text: 'Six.' },
      doubling(3, 5, 5),
      { text: 'Ten.' },
    ]);
    const first = await ask({ model, tools });
    await ask({ model, tools, history: first.done.messages, question: 'And now?' });

    expect(run).toHaveBeenCalledTimes(2);
    const pointer = (n: number) => `Already answered: see the earlier reply to double({"n":${n}}).`;
    expect(server.requests[3].results).toEqual(['6', pointer(3), '10', pointer(5)]);
    const histories = server.requests.map(({ body }) => body.contents ?? body.messages);
    for (const earlier of histories) expect(histories[3].slice(0, earlier.length)).toEqual(earlier);
  });

  test('a volatile tool runs again', async () => {
    const { model, server } = await connect(provider, [doubling(3), doubling(3), { text: 'Six.' }]);
    await ask({ model, tools: [{ ...double, volatile: true }] });
    expect(server.requests[2].results).toEqual(['6', '6']);
  });

  test('compaction in mid-turn keeps the question, what must be kept, and the newest replies', async () => {
    const run = ({ n }: any) => `reply ${n} ${'word '.repeat(180)}`;
    const script = [{ text: 'First answer.' }, doubling(1), doubling(2), doubling(3), { text: 'Done.' }];
    const { model, server } = await connect(provider, script);
    const common = { model, tools: [{ ...double, run }], contextTokens: 1100, keep: () => 'KEPT' };
    const first = await ask({ ...common, question: { context: 'BULKY', text: 'First question?' } });
    const { of } = await ask({ ...common, history: first.done.messages, question: 'Second question?' });

    expect(of('compacted')).toHaveLength(1);
    const { questions, results } = server.requests[4];
    expect([questions.length, results.length]).toEqual([1, 0]);
    expect(questions[0]).toMatch(
      /^KEPT.*reply 2.*reply 3.*First question.*First answer.*Second question\?$/s,
    );
    expect(questions[0]).not.toMatch(/BULKY|reply 1/);
  });

  test('compaction puts the reply itself in place of a pointer to it', async () => {
    const script = [
      doubling(21),
      { text: 'Done.' },
      { ...doubling(21), promptTokens: 900 },
      { text: 'Again.' },
    ];
    const { model, server } = await connect(provider, script);
    await ask({ model, contextTokens: 1000, history: (await ask({ model })).done.messages });
    expect(server.requests[3].questions[0]).toContain('You called double({"n":21}):\n42');
  });

  test('a budget with no room for a tool reply is an error, not a blind answer', async () => {
    const { model } = await connect(provider, [doubling(1), { text: 'A guess.' }]);
    const context = 'word '.repeat(600);
    const run = ask({ model, contextTokens: 1000, question: { text: 'Why?', context }, keep: () => context });
    await expect(run).rejects.toMatchObject({ kind: 'overflow' });
  });

  test("the provider's token count corrects an estimate that is too low", async () => {
    const { model } = await connect(provider, [{ ...doubling(1), promptTokens: 900 }, { text: 'Two.' }]);
    const question = { text: 'Why?', context: 'word '.repeat(300) };
    expect((await ask({ model, question, contextTokens: 1000 })).of('compacted')).toHaveLength(1);
  });

  test('a model and a question are enough', async () => {
    const { model, server } = await connect(provider, [{ text: 'Hi.' }]);
    expect((await collect(runAgent({ model, question: 'Hello?' }))).done.text).toBe('Hi.');
    expect(JSON.stringify(server.requests[0].body)).not.toContain('system');
  });

  test('missing usage is estimated and says so', async () => {
    const { model } = await connect(provider, [{ text: 'Hi.', promptTokens: null }]);
    const { usage } = (await ask({ model, question: 'x'.repeat(3000) })).done;
    expect(usage.estimated).toBe(true);
    expect(usage.input).toBeGreaterThan(1000);
  });

  test('warns when the server read far less than was sent', async () => {
    const { model } = await connect(provider, [{ text: 'Hi.', promptTokens: 2000 }]);
    const { of } = await ask({ model, question: 'word '.repeat(4000) });
    expect(of('warning')[0].message).toContain('OLLAMA_CONTEXT_LENGTH');
  });

  test("another provider's history is taken over", async () => {
    const other = await connect(provider === 'gemini' ? 'openai' : 'gemini', [doubling(1), { text: 'Two.' }]);
    const { model, server } = await connect(provider, [{ text: 'Still two.' }]);
    await ask({ model, history: (await ask({ model: other.model })).done.messages });
    const { questions, results } = server.requests[0];
    if (provider === 'gemini') expect(results).toEqual(['2']);
    else expect(questions[0]).toBe('Why?\n\nYou called double({"n":1}):\n2');
  });

  test.each([
    ['text', 'Half of an a\n'],
    ['tool-call', 'Next, 2.\n'],
  ])('a run that is stopped at a %s hands over a history that can go on', async (type, kept) => {
    const second =
      type === 'text'
        ? { text: 'Half of an answer', fault: 'stall' as const }
        : { ...doubling(2), text: 'Next, 2.' };
    const { model, server } = await connect(provider, [doubling(1), second, { text: 'The rest.' }]);
    const stop = new AbortController();
    const onStop = vi.fn();
    const run = runAgent({
      model,
      system: 's',
      question: 'Why?',
      tools: [double],
      signal: stop.signal,
      onStop,
    });
    await expect(async () => {
      for await (const event of run) if (event.type === type && server.requests.length === 2) stop.abort();
    }).rejects.toMatchObject({ name: 'AbortError' });

    const [history] = onStop.mock.lastCall!;
    expect(history.at(-1).text).toBe(`${kept}[The user stopped this answer here.]`);
    await ask({ model, history, question: 'Go on.' });
    expect(server.requests[2]).toMatchObject({ questions: ['Why?', 'Go on.'], results: ['2'] });
  });
});
