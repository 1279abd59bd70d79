import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRegistry } from '@tracebrief/agent';
import { LookupError, openSession } from '@tracebrief/assistant';
import { traceTools } from '@tracebrief/assistant/tools';
import { readTrace, sliceKey } from '@tracebrief/trace';
import { describe, expect, test } from 'vitest';
import { connect } from '../../../agent/test/connect.js';
import { connectMcp } from '../mcp-client.js';
import { runCli } from '../run.js';

const corpus = process.env.TRACEBRIEF_CORPUS;

describe.skipIf(!corpus)('the recording with planted secrets', () => {
  const folder = join(corpus ?? '', 'planted');
  const path = join(folder, 'misc-secrets.json.gz');
  const truth = () => JSON.parse(readFileSync(join(folder, 'misc-secrets.truth.json'), 'utf8'));

  /** Nothing tells a plain path segment from any other, so that one is not looked for. */
  function leaksIn(text: string): string[] {
    const canaries = truth().canaries.filter(({ planted }: any) => !planted.startsWith('path segment'));
    return canaries.map(({ value }: any) => value).filter((value: string) => text.includes(value));
  }

  /** Every tool over every key, URL, page of text and insight, and every focus. */
  async function sweep(options: object, keyStep = 1): Promise<string> {
    const trace = await readTrace(readFileSync(path));
    const session = await openSession(trace, { countTokens: (text) => text.length / 2, ...options });
    const registry = createRegistry(traceTools);
    const replies = new Set([session.brief(), JSON.stringify(session.facts())]);
    const call = async (name: string, args: object, context = session) => {
      const { text } = await registry.call(name, args, context);
      expect(text).not.toMatch(/^\w+ failed: /);
      replies.add(text);
      return text;
    };
    const focus = (selected: any) => {
      try {
        replies.add(session.brief(selected));
      } catch (error) {
        if (!(error instanceof LookupError)) throw error;
        replies.add(error.message);
      }
    };

    const { requests, interactions, layoutShifts, userTimings } = trace.page;
    const sliceKeys = trace.threads.flatMap((thread) =>
      Array.from({ length: thread.slices.count }, (_, slice: any) => sliceKey({ thread, slice })),
    );
    const pageKeys = [...requests, ...interactions, ...layoutShifts, ...userTimings].map(({ key }) => key);
    for (const key of [...pageKeys, ...sliceKeys.filter((_, index) => index % keyStep === 0)]) {
      for (const name of ['getEventByKey', 'getDetailedCallTree', 'getFunctionCode'])
        await call(name, { key });
      focus({ type: 'annotation', key });
      if (pageKeys.includes(key)) focus({ type: 'request', key });
      focus({ type: 'task', key });
    }
    for (const name of Object.keys(session.facts().navigations[0].insights)) {
      await call('getInsightDetails', { name });
      focus({ type: 'insight', name });
    }
    for (const { index } of trace.threads) await call('getMainThreadTrackSummary', { thread: `t${index}` });
    for (const { start, end } of requests)
      await call('getNetworkTrackSummary', { startMs: start / 1000, endMs: end / 1000 });
    for (const query of 'abcdefghijklmnopqrstuvwxyz?=#') await call('findEvents', { query });

    const wide = session.fork({ maxTokens: 50_000 });
    const sources = [...[...replies].join('\n').matchAll(/[\w/.-]+\.jsx?\b/g)].map(([file]) => file);
    for (const url of new Set([
      ...requests.map((request) => session.redactor.url(request.url)),
      ...sources,
    ])) {
      for (let offset: string | undefined = '0'; offset; ) {
        offset = /^More at offset (\d+)/m.exec(
          await call('getResourceContent', { url, offset: Number(offset) }, wide),
        )?.[1];
      }
    }
    return [...replies].join('\n');
  }

  test('no tool or focus shows a canary, and no odd name starts a line', async () => {
    const shown = [await sweep({}), await sweep({ format: 'compact', maxTokens: 8000 }, 50)].join('\n');
    expect(leaksIn(shown)).toEqual([]);
    for (const evidence of truth().evidence) expect(shown).toContain(evidence);
    expect(shown).not.toMatch(/^(?:second line|# heading|line\r?$)/m);
  }, 600_000);

  test('the same sweep finds canaries of every kind with redaction off', async () => {
    const kinds = leaksIn(await sweep({ redact: false, maxTokens: 8000 }, 50)).map(
      (value) => value.split('_')[1],
    );
    expect(new Set(kinds)).toEqual(new Set(['TOKEN', 'HEADER', 'SOURCE', 'DETAIL', 'BODY']));
  });

  test('none reaches a provider, an MCP client or the diagnosis', async () => {
    const calls = [
      { name: 'getNetworkTrackSummary' },
      {
        name: 'getResourceContent',
        args: { url: 'https://shop.test/wallet?session=***&tab=cards#access_token=***' },
      },
    ];
    const { server, flags, env } = await connect('gemini', [{ calls }, { text: 'Done.' }]);
    await runCli(['ask', path, truth().question, ...flags], { env });
    expect(server.requests[1].results[1]).toContain('<meta');

    const { call } = await connectMcp(folder);
    const replies = [await call('openTrace', { path })];
    for (const { name, args } of calls) replies.push(await call(name, args));
    const diagnoses = await Promise.all([runCli(['diagnose', path]), runCli(['diagnose', path, '--json'])]);
    expect(diagnoses.map(({ code }) => code)).toEqual([0, 0]);
    expect(leaksIn(JSON.stringify([server.requests[1].body, replies, diagnoses]))).toEqual([]);
  });
});
