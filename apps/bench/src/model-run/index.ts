import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { median, type Table } from '../table.js';
import { gemmaTokens } from '../tokens/tokenizers.js';

const MOST_TOKENS = 600;

/** What a model was sent for each case, from the log of its commands. The first for a case is its opening context. */
export function modelRunTable(log: string): Table {
  const replies = new Map<string, string[]>();
  for (const line of readFileSync(log, 'utf8').trim().split('\n')) {
    const { args, reply }: { args: string[]; reply: string } = JSON.parse(line);
    const file = args.map((arg) => basename(arg)).find((name) => name.startsWith('case-'));
    if (file) replies.set(file, [...(replies.get(file) ?? []), reply]);
  }
  const cases = [...replies.values()];
  const tokens = median(cases.map((each) => each.reduce((sum, reply) => sum + gemmaTokens(reply), 0)));
  const calls = cases.map(({ length }) => length - 1);
  const withNoCall = calls.filter((count) => count === 0).length;
  const met = (isMet: boolean) => (isMet ? 'yes' : 'no');
  return {
    title: `A whole diagnosis by a model, on ${cases.length} cases`,
    header: ['Work', 'Measured', 'Target', 'Met'],
    rows: [
      [
        'Tokens of all replies, each counted once, median',
        tokens,
        `under ${MOST_TOKENS}`,
        met(tokens < MOST_TOKENS),
      ],
      [
        'Cases with no tool call',
        `${withNoCall} of ${cases.length}`,
        'half',
        met(withNoCall * 2 >= cases.length),
      ],
      ['Tool calls, median and most', `${median(calls)} and ${Math.max(...calls)}`, '', ''],
    ],
  };
}
