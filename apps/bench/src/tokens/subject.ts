import { execFile } from 'node:child_process';
import { createReadStream } from 'node:fs';
import { promisify } from 'node:util';
import { createRegistry } from '@tracebrief/agent';
import { openSession, type Session } from '@tracebrief/assistant';
import { traceTools } from '@tracebrief/assistant/tools';
import { readTrace } from '@tracebrief/trace';
import { PEER } from '../cli.js';

/** What `peer/devtools.mjs texts` prints. */
export interface PeerTexts {
  readonly opening: Record<string, string>;
  readonly network?: string;
  readonly insights: Record<string, string>;
  /** By metric, the most milliseconds that any one insight expects to save. */
  readonly savings: Record<string, number>;
  readonly callTrees: readonly { startMs: number; durationMs: number; text: string }[];
}

export const tools = createRegistry(traceTools);

export const open = async (path: string): Promise<Session> =>
  openSession(await readTrace(createReadStream(path)));

export const call = async (session: Session, name: string, args: object = {}): Promise<string> =>
  (await tools.call(name, args, session)).text;

/** The keys that a reply cites, in order. */
export const keysIn = (text: string): string[] => [
  ...new Set(text.match(/(?<=\[)(?:[risu]\d+|(?:t\d+)?e\d[\w.]*)(?=\])/g)),
];

/** Undefined where DevTools' engine fails or finds no page. */
export async function peerTexts(path: string): Promise<PeerTexts | undefined> {
  const run = promisify(execFile)(process.execPath, [PEER, 'texts', path], { maxBuffer: 2 ** 30 });
  const texts: PeerTexts | undefined = await run.then(
    ({ stdout }) => JSON.parse(stdout),
    () => undefined,
  );
  return texts?.network === undefined ? undefined : texts;
}
