import { defineTool } from '@tracebrief/agent';
import { LookupError, openSession } from '@tracebrief/assistant';
import { createChat, labelTask } from '@tracebrief/assistant/chat';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { collect, connect, PROVIDERS } from '../../agent/test/connect.js';
import type { Script, Seen } from '../../agent/test/servers/loopback.js';
import { instant, readPage, sampleEvents, task } from '../../trace/test/build.js';

/** A 412 ms task in `sortRows`, and a request with a secret in its URL. */
async function open() {
  const url = 'https://app.test/api/rows?ticket=plum';
  const session = await openSession(
    await readPage([
      instant('ResourceSendRequest', 5, { requestId: '1', url }),
      instant('ResourceFinish', 40, { requestId: '1', encodedDataLength: 1234 }),
      task(100, 412),
      ...sampleEvents([
        [100, ['onClick', 'sortRows']],
        [512, []],
      ]),
    ]),
  );
  return { session, taskKey: session.facts().navigations[0].longTasks[0].key };
}

async function start(script: Script, options = {}, provider: (typeof PROVIDERS)[number] = 'gemini') {
  const { session, taskKey } = await open();
  const { model, server } = await connect(provider, script);
  const chat = createChat(session, { model, ...options });
  return { session, taskKey, server, chat, ask: (question: string) => collect(chat.ask(question)) };
}

const OK = { text: 'Noted.' };
const NETWORK = { calls: [{ name: 'getNetworkTrackSummary' }] };
const everything = ({ questions, results }: Seen) => [...questions, ...results].join('\n');
const occurrences = (text: string, part: string) => text.split(part).length - 1;

test('the opening context goes with the first question only, and a new focus sends just what is new', async () => {
  const { session, taskKey, server, chat, ask } = await start(() => OK);
  await ask('One?');
  await ask('Two?');
  chat.setFocus({ type: 'task', key: taskKey });
  await ask('Three?');
  await ask('Four?');

  const [first, second, third, fourth] = server.requests[3].questions;
  expect(first).toBe(`${session.fork().brief()}\n\nQuestion: One?`);
  expect([second, fourth]).toEqual(['Two?', 'Four?']);
  expect(third).toMatch(new RegExp(`^The user now looks at the task ${taskKey}.*sortRows.*Three\\?$`, 's'));
  expect(third).not.toContain('Page:');
});

test('a focus that names nothing is refused and the old one stays', async () => {
  const { server, chat, ask } = await start([OK]);
  expect(() => chat.setFocus({ type: 'request', key: 'r9' })).toThrow(LookupError);
  await ask('Why?');
  expect(server.requests[0].questions[0]).toMatch(/^Page:/m);
});

describe.each(PROVIDERS)('%s', (provider) => {
  test('after a failed turn the chat goes on, and the context and legends that it lost are sent', async () => {
    const blocked = { text: 'x', finish: provider === 'gemini' ? 'SAFETY' : 'content_filter' };
    const { session, server, ask } = await start([NETWORK, blocked, NETWORK, OK], {}, provider);
    await expect(ask('One?')).rejects.toMatchObject({ kind: 'blocked' });
    expect((await ask('Two?')).done.text).toBe(OK.text);

    const sent = everything(server.requests[3]);
    expect(session.legends.size).toBeGreaterThan(0);
    for (const part of ['Page:', '/api/rows?ticket=***;', ...session.legends])
      expect(occurrences(sent, part)).toBe(1);
    expect(sent).not.toContain('One?');
  });

  test('50 turns stay under the budget and keep the question, the findings and the legends', async () => {
    const contextTokens = 4000;
    let turn = 0;
    const { session, taskKey, server, chat, ask } = await start(
      ({ afterTools, questions }) => {
        if (afterTools || questions.at(-1)!.includes('You called'))
          return { text: `Answer ${turn}. ${'More words. '.repeat(20)}` };
        const args = { endMs: 200 + turn };
        return {
          calls: [
            { name: 'getNetworkTrackSummary', args },
            { name: 'getMainThreadTrackSummary', args },
          ],
        };
      },
      { contextTokens },
      provider,
    );
    let compactions = 0;
    for (turn = 1; turn <= 50; turn++) {
      if (turn % 10 === 0) chat.setFocus(turn % 20 ? { type: 'task', key: taskKey } : { type: 'trace' });
      const { of, done } = await ask(`Question number ${turn}?`);
      compactions += of('compacted').length;
      expect(done.usage.input).toBeGreaterThan(0);
      const sent = everything(server.requests.at(-1)!);
      const kept = ['Question number 1?', `Question number ${turn}?`, ...session.fork().brief().split('\n')];
      for (const part of kept) expect(sent).toContain(part);
      for (const legend of session.legends) expect(occurrences(sent, legend)).toBe(1);
    }

    expect(server.refusals).toEqual([]);
    const bodies = server.requests.map(({ body }) => body);
    expect(Math.max(...bodies.map((body) => JSON.stringify(body).length / 4))).toBeLessThan(contextTokens);
    const histories = bodies.map((body) => JSON.stringify(body.contents ?? body.messages).slice(0, -1));
    const restarts = histories.filter(
      (history, index) => index > 0 && !history.startsWith(histories[index - 1]),
    );
    expect(restarts).toHaveLength(compactions);
    expect(compactions).toBeGreaterThan(2);
    expect(compactions).toBeLessThan(25);
    expect(new Set(bodies.map((body) => JSON.stringify([body.tools, body.systemInstruction]))).size).toBe(1);
  });
});

const fact = (run: () => string) => ({
  tools: [defineTool({ name: 'fact', description: 'A fact.', input: z.object({}), run })],
});
const FACT = { calls: [{ name: 'fact' }] };

test("the question and a user's own tool are redacted too", async () => {
  const { server, ask } = await start(
    [FACT, OK],
    fact(() => 'Deployed with apiKey: "plum"'),
  );
  await ask('Is https://app.test/api/rows?ticket=plum slow?');
  expect(server.requests[1].results).toEqual(['Deployed with apiKey: "***"']);
  expect(everything(server.requests[1])).not.toContain('plum');
});

describe('checked answers', () => {
  const SHOWN = 'Took 1847 ms for 264 kB [e3xyz] at app.js:777, 55% of it.\nr4;38.6;9100';

  test.each([
    ['1847 ms, 1,847ms, 1.8 s, 1.85 seconds, 1800 ms and 2 s', []],
    ['264 kB, 258 KiB, 0.26 MB and 264,000 bytes', []],
    ['39 ms or 38.6 kB, then 9.1 s, in [r4, e3xyz]', []],
    ['1848 ms, 1.9 s, 1847.4 ms and 3000 ms', ['1848 ms', '1.9 s', '1847.4 ms', '3000 ms']],
    ['264 ms and 1847 kB', ['264 ms', '1847 kB']],
    ['777 ms and 55 ms', ['777 ms', '55 ms']],
    ['38.6-1847 ms but 37-1900 ms', ['37', '1900 ms']],
    ['See [e3xy] and [r40].', ['e3xy', 'r40']],
    ['rows[i7], 73 rows, [docs]\n```js\nwait("999 ms", [r99])\n```', []],
  ])('%s', async (text, unfound) => {
    const { ask } = await start(
      [FACT, { text }],
      fact(() => SHOWN),
    );
    const { claims } = (await ask('Why?')).done;
    expect(claims.filter((claim: any) => !claim.found).map((claim: any) => claim.text)).toEqual(unfound);
  });

  test('claims come as data, and an earlier answer is no evidence', async () => {
    const { taskKey, ask } = await start(() => ({ text: `[${taskKey}] takes 412 ms, not 987 ms.` }));
    await ask('Why?');
    const end = taskKey.length + 1;
    expect((await ask('Sure?')).done.claims).toEqual([
      { type: 'key', text: taskKey, start: 1, end, found: true },
      { type: 'time', text: '412 ms', start: end + 8, end: end + 14, found: true },
      { type: 'time', text: '987 ms', start: end + 20, end: end + 26, found: false },
    ]);
  });
});

test.each([
  ['"Sorting rows on click"\nBecause…', 'Sorting rows on click'],
  ['<think>\nhmm\n</think>\n**Sort\u001b rows**', 'Sort rows'],
  ['Sorting '.repeat(10), `${'Sorting '.repeat(7).trim()}…`],
])('a task is labelled from its tree alone: %j', async (text, label) => {
  const { session, taskKey } = await open();
  const { model, server } = await connect('gemini', [{ text }]);
  expect(await labelTask(session, taskKey, { model })).toBe(label);
  const [{ body, questions }] = server.requests;
  expect(body.tools).toBeUndefined();
  expect(questions).toEqual([expect.stringContaining('sortRows')]);
  expect(questions[0]).not.toContain('Page:');
});
