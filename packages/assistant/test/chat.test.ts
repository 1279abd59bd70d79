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
    // With a task selected, the summary says nothing of source.
    const summary = session
      .fork()
      .brief()
      .split('\n')
      .filter((line) => !line.startsWith('No tool can show'));
    let compactions = 0;
    for (turn = 1; turn <= 50; turn++) {
      if (turn % 10 === 0) chat.setFocus(turn % 20 ? { type: 'task', key: taskKey } : { type: 'trace' });
      const { of, done } = await ask(`Question number ${turn}?`);
      compactions += of('compacted').length;
      expect(done.usage.input).toBeGreaterThan(0);
      const sent = everything(server.requests.at(-1)!);
      const kept = ['Question number 1?', `Question number ${turn}?`, ...summary];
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
  const SHOWN = `Recorded 5000 ms, 12 requests (264 kB)
1. loadCart (src/cart.js:777) runs for 1847 ms [e3xyz], 55% of it. LCP 3.8 s, about 1.6 s after this
 Cost: 280 forced reflows, hottest line 16
FCP 423 ms (TTFB 144, render delay 17); CLS 0.125 [s0]
Long tasks: 3, longest at 3749
@0 src/rank.js
0 RunTask ×520 691/113
1 rankAll:44 ×7 [e9pra] 592 @0
2 compare:61 [e8pra] =
1 +5 more 60
key;url;start;total;kB;status
r4;/api/stock.json;429;38.6;91;404
1;RunTask;787;2;;2-3
2;drawMap:8 [e5ph];779;31;0;
71 566ms|  if (rows.length > 250) setTimeout(next, 3300);`;

  test.each([
    ['1847 ms, 1,847ms, 1.8 s, 1.85 seconds, 1800 ms and about 2 s', []],
    ['264 kB, 258 KiB, 0.26 MB and 264,000 bytes', []],
    ['LCP goes from 3.8 to 1.6 s, or from 3800 ms to 1200 ms', ['1200 ms']],
    ['1848 ms, 1.9 s, 1847.4 ms and 3000 ms', ['1848 ms', '1.9 s', '1847.4 ms', '3000 ms']],
    ['39 ms and 91 kB, in [r4, e3xyz], after 144 ms and at 3749 ms', []],
    ['779 ms and 31 ms, 566 ms on one line, and a timer of 3.3 s', []],
    ['38.6-1847 ms but 37-1900 ms', ['37', '1900 ms']],
    ['See [e3xy] and [r40].', ['e3xy', 'r40']],
    ['55% but not 56% or 12%', ['56%', '12%']],
    ['CLS is 0.125, or 0.13. The shift is not 0.25.', ['0.25']],
    ['12 requests, 3 long tasks, 280 layouts, and rankAll runs 7 times', []],
    ['7 requests, 12 long tasks, 281 reflows and 73 rows', ['7', '12', '281', '73']],
    ['rankAll is slow. It takes 590 ms. So compare takes over 500 ms, or 0.6 s.', []],
    ['TTFB is fine, but the cart takes 1.8 s, and the map about 780 ms while CLS grows.', []],
    ['It takes 590 ms.', ['590 ms']],
    ['loadCart takes about 600 ms. TTFB is 60 ms.', ['600 ms', '60 ms']],
    ['| Name | Time (ms) | Calls |\n|-|-|-|\n| rankAll | 592 | 8 |\n| drawMap | 778 | |', ['8', '778']],
    [
      'rows[i7], [docs], 2 options, React 18 batches, line 99 runs, `width: 100%`\n```js\nwait("999 ms", [r99])\n```',
      [],
    ],
  ])('%s', async (text, unfound) => {
    const { ask } = await start(
      [FACT, { text }],
      fact(() => SHOWN),
    );
    const { claims } = (await ask('Why?')).done;
    expect(claims.filter((claim: any) => !claim.found).map((claim: any) => claim.text)).toEqual(unfound);
  });

  test('a figure keeps its unit, and a line, a status or a count is no time', async () => {
    const { ask, chat } = await start(
      [FACT, OK],
      fact(() => SHOWN),
    );
    await ask('Why?');
    const times = [264, 91, 777, 55, 16, 280, 520, 44, 404, 71, 250].map((value) => `${value} ms`);
    const claims = chat.check([...times, '1847 kB', '592 kB', '38.6 kB', '429 kB'].join(', '));
    expect(claims.map(({ found }) => found)).toEqual(Array(15).fill(false));
  });

  test('a link of a chain with no time has that of the link before it, and not of the one after', async () => {
    const chain = 'Chain: onSubmit 540 ms > runChecks (a.js:3) > signAll 320 ms';
    const { ask, chat } = await start(
      [FACT, OK],
      fact(() => `Findings\n ${chain}`),
    );
    await ask('Why?');
    const found = (ms: number) => chat.check(`runChecks takes ${ms} ms.`)[0].found;
    expect([found(540), found(320)]).toEqual([true, false]);
  });

  test("the question, an earlier answer and a call's own arguments are no evidence", async () => {
    const looks = {
      text: 'Maybe 412 ms or 321 ms.',
      calls: [{ name: 'getNetworkTrackSummary', args: { endMs: 321 } }],
    };
    const { taskKey, server, ask } = await start(({ afterTools }) =>
      afterTools ? { text: `[${taskKey}] takes 412 ms, not 321 ms.` } : looks,
    );
    const { of } = await ask('Is it 321 ms?');
    expect(server.requests[1].results[0]).toContain('321');
    expect(of('usage')[0].claims).toMatchObject([{ found: true }, { text: '321 ms', found: false }]);
    const end = taskKey.length + 1;
    expect((await ask('Sure?')).done.claims).toEqual([
      { type: 'key', text: taskKey, start: 1, end, found: true },
      { type: 'time', text: '412 ms', start: end + 8, end: end + 14, found: true },
      { type: 'time', text: '321 ms', start: end + 20, end: end + 26, found: false },
    ]);
  });
});

describe.each(PROVIDERS)('%s', (provider) => {
  test('the conversation survives a wrong key and a change of provider', async () => {
    const { chat, ask } = await start([NETWORK, { text: 'First answer.' }], {}, provider);
    await ask('One?');
    const other = provider === 'gemini' ? 'openai' : 'gemini';
    chat.setModel((await connect(other, [], { apiKey: 'wrong' })).model);
    await expect(ask('Two?')).rejects.toMatchObject({ kind: 'auth' });
    const { model, server } = await connect(other, [OK]);
    chat.setModel(model);
    await ask('Two?');
    expect(JSON.stringify(server.requests[0].body)).toMatch(/Page:.*One\?.*api\/rows.*First answer.*Two\?/);
  });

  test('a stopped turn stays in the conversation', async () => {
    const { chat, server, ask } = await start(
      [{ text: 'The cause is not yet', fault: 'stall' }, OK],
      {},
      provider,
    );
    const stop = new AbortController();
    await expect(async () => {
      for await (const _ of chat.ask('One?', { signal: stop.signal })) stop.abort();
    }).rejects.toMatchObject({ name: 'AbortError' });
    await ask('Go on.');
    expect(server.requests[1].questions).toEqual([expect.stringMatching(/^Page:.*One\?$/s), 'Go on.']);
    expect(JSON.stringify(server.requests[1].body)).toMatch(/The cause is.*stopped/);
  });
});

test.each([
  [['Sure! Here is a label:', 'Sorting rows'], 'no label', /^Sorting rows$/],
  [
    ['Sorting rows for 950 ms', 'Sorting rows for 412 ms'],
    'Not in the tree: 950 ms',
    /^Sorting rows for 412 ms$/,
  ],
  [["I'm sorry, I cannot help.", 'Sorting 9000 rows'], 'no label', /^sortRows.*: 412 ms$/],
])('a bad label is asked for again, then left to the analysis: %j', async (texts, complaint, label) => {
  const { session, taskKey } = await open();
  const { model, server } = await connect(
    'openai',
    texts.map((text) => ({ text })),
  );
  expect(await labelTask(session, taskKey, { model })).toMatch(label);
  expect(server.requests[1].questions[1]).toContain(complaint);
});

test.each([
  ['"Sorting rows on click"\nBecause…', 'Sorting rows on click'],
  ['<think>\nhmm\n</think>\n**Sort\u001b rows**', 'Sort rows'],
  ['Sure! Here is a label:\n\n**"Sorting rows"**\n\nHope this helps!', 'Sorting rows'],
  ['Certainly.\nA fitting description would be:\n- Sorting rows', 'Sorting rows'],
  ['Sure! Here is a label: "Sorting rows".', 'Sorting rows'],
  ['**Label:** Sorting rows', 'Sorting rows'],
  ['sortRows: slow label layout', 'sortRows: slow label layout'],
  ['renderLabel: `a` forces `b`', 'renderLabel: `a` forces `b`'],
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
