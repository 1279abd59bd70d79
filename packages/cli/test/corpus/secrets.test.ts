import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openSession } from '@tracebrief/assistant';
import { readTrace } from '@tracebrief/trace';
import { describe, expect, test } from 'vitest';
import { connect } from '../../../agent/test/connect.js';
import { everyReply, everyReport, exported } from '../../../assistant/test/sweep.js';
import { connectMcp } from '../mcp-client.js';
import { runCli } from '../run.js';

const corpus = process.env.TRACEBRIEF_CORPUS;

const open = async (path: string, options?: object) =>
  openSession(await readTrace(readFileSync(path)), { countTokens: (text) => text.length / 2, ...options });

test.skipIf(!corpus)(
  'a signed-in page gives away no token, address, data or user name, and keeps the names of files and classes',
  async () => {
    const session = await open(join(corpus ?? '', 'faults/signed-in.json.gz'));
    const base = await open(join(corpus ?? '', 'faults/prefetched.json.gz'));
    const replies = await everyReply(session, 5);
    const shown = [
      replies,
      everyReport(session, base),
      exported(session),
      exported(session, { sources: true }),
    ].join('\n');
    const secrets = `example.com jane quill zebra larkspur 4242424242 userId\\W+48213 555.?0199 4155550123 078-05 DE8937 113.77 1987-03 medical
    csrf(META|INPUT|REV|NEXT) hrefCSRF Inertia9 b1946ac9 5eb63bbb acc-tok SIDvalue sess_8d rscTok c0ffee00 8Hq2Lm9 a1b2c3d4e5
    (detail|mark)Tok (bareRel|link)Sig locCode e3b0c442 1679091c 9f86d081 7a4d-4e9b Zk3Jd8_ sxQ4zK9 5d41402a Hq8Lm2Xv dXNlcjo0
    aa11bb22 0badc0ff k7f3m9x2 AAHdqTcv 6b86b273`;
    expect(secrets.split(/\s+/).filter((secret) => new RegExp(secret, 'i').test(shown))).toEqual([]);
    const names =
      '_app-5f3a9c1b2d4e6f70.js index-BxK3_9aZ.js Hero_heroImage__a1B2c styles-module__a8Kd2Lq9Zx4Bm7Nc FETCH_PAGE_2 7c9e6679-7425-40de-944b-e07fc1f90ae7.png ab67616d0000b273Ff9Ca10B55Ce82Ae553C8228 my%20hero.jpg';
    for (const name of names.split(' ')) expect(replies).toContain(name);
  },
  300_000,
);

describe.skipIf(!corpus)('the recording with planted secrets', () => {
  const folder = join(corpus ?? '', 'planted');
  const path = join(folder, 'misc-secrets.json.gz');
  const truth = () => JSON.parse(readFileSync(join(folder, 'misc-secrets.truth.json'), 'utf8'));

  const leaksIn = (text: string): string[] =>
    truth()
      .canaries.map(({ value }: any) => value)
      .filter((value: string) => text.includes(value));
  const sweep = async (options: object, keyStep = 1) => everyReply(await open(path, options), keyStep);

  test('no field of an export holds a canary', async () => {
    const session = await open(path);
    expect(leaksIn(exported(session) + exported(session, { sources: true }))).toEqual([]);
  }, 120_000);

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
