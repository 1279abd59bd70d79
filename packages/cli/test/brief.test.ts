import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { call, openShop, shopEvents } from '../../assistant/test/shop.js';
import { pageStart } from '../../trace/test/build.js';
import { runCli, startCli, tempFolder } from './run.js';

const SHOP = JSON.stringify({ traceEvents: [...pageStart(), ...shopEvents] });

function save(content: string | Uint8Array, name = 'trace.json'): string {
  const path = join(tempFolder(), name);
  writeFileSync(path, content);
  return path;
}

test('brief prints what the library gives a model, from a file or from stdin', async () => {
  const expected = { code: 0, stderr: '', stdout: `${(await openShop()).brief()}\n` };
  expect(await runCli(['brief', save(gzipSync(SHOP), 'запись 1.json')])).toEqual(expected);
  expect(await runCli(['brief', '-'], { stdin: SHOP })).toEqual(expected);
});

test('a file of many chunks reads as a small one does', async () => {
  const padded = SHOP.replaceAll('},{', `},${' '.repeat(500_000)}{`);
  expect(JSON.parse((await runCli(['brief', save(padded), '--json'])).stdout)).toEqual(
    (await openShop()).facts(),
  );
});

test('the focus, the format and the budget reach the session', async () => {
  const { stdout } = await runCli([
    'brief',
    save(SHOP),
    '--task',
    'e3',
    '--format',
    'compact',
    '--max-tokens',
    '700',
  ]);
  const session = await openShop({ format: 'compact', maxTokens: 700 });
  expect(stdout).toBe(`${session.brief({ type: 'task', key: 'e3' })}\n`);
});

test("tool prints the tool's reply, and its help lists the tools", async () => {
  const { stdout } = await runCli(['tool', save(SHOP), 'getEventByKey', '{"key":"r1"}']);
  expect(stdout).toBe(`${await call(await openShop(), 'getEventByKey', { key: 'r1' })}\n`);
  expect((await runCli(['tool', '--help'])).stdout).toContain('findEvents {query, startMs?, endMs?}\n');
});

test.each([
  [['brief', 'missing.json'], 'missing.json: no such file or directory'],
  [['brief', 'gone\x1b[2J\n.json'], 'gone\\u001b[2J .json: no such file'],
  [['brief', '.'], '.: is a folder'],
  [['brief', '-'], 'stdin: '],
  [['brief', 'SHOP', '--task', 'e9zz'], 'No event has the key "e9zz"'],
  [['brief', 'SHOP', '--task', 'e0', '--request', 'r0'], 'cannot be used with'],
  [['brief', 'SHOP', '--max-tokens', 'many'], 'Expected a whole number'],
  [['breif'], 'Did you mean brief?'],
  [['tool', 'SHOP', 'getEvents'], 'The tools are getInsightDetails'],
  [['tool', 'SHOP', 'getEventByKey', '{key'], 'must be JSON'],
  [['tool', 'SHOP', 'getEventByKey', '{}'], 'Bad arguments'],
])('%j exits 2 with one line', async (args, cause) => {
  const { code, stdout, stderr } = await runCli(args.map((arg) => (arg === 'SHOP' ? save(SHOP) : arg)));
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toMatch(/^tracebrief: .*\n$/);
  expect(stderr).toContain(cause);
});

test('a reader that closes the pipe is no failure', async () => {
  const child = startCli(['brief', save(SHOP)]);
  child.stdout.destroy();
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
});
