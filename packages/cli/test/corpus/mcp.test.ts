import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { connectMcp, PROTOCOLS } from '../mcp-client.js';

const corpus = process.env.TRACEBRIEF_CORPUS;

test.skipIf(!corpus).each(PROTOCOLS)(
  'protocol %s: a client diagnoses one of two open traces',
  async (protocol) => {
    const folder = join(corpus!, 'planted');
    const truth = (name: string) => JSON.parse(readFileSync(join(folder, `${name}.truth.json`), 'utf8'));
    const { client, call } = await connectMcp(folder, { protocol });
    expect(client.getNegotiatedProtocolVersion()).toBe(protocol);

    const trace = 'case-01.json.gz';
    const first = await call('openTrace', { path: trace });
    const second = await call('openTrace', { path: 'misc-secrets.json.gz' });
    for (const evidence of truth('case-01').evidence) expect(first.text).toContain(evidence);
    for (const evidence of truth('misc-secrets').evidence) expect(second.text).toContain(evidence);

    // From the key beside the culprit to its original source, in the trace that is not the default.
    const [culprit, file] = truth('case-01').evidence;
    const key = new RegExp(`${culprit}.*?\\[(\\w+)\\]`).exec(first.text)![1];
    const code = await call('getFunctionCode', { key, trace });
    expect(code.text).toContain(file);
    expect(code.text).toContain(`${culprit}(`);
  },
);
