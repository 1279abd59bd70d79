import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { writeAtomically } from '../src/atomic-write.js';
import { tempFolder } from './run.js';

async function* twoChunks(between = () => {}) {
  yield 'né';
  between();
  yield new Uint8Array([0x77]);
}

test('creates the folder, and gzips by name', async () => {
  const file = join(tempFolder(), 'new folder', 'trace.json');
  await writeAtomically(file, twoChunks());
  await writeAtomically(`${file}.gz`, twoChunks());
  expect(readFileSync(file, 'utf8')).toBe('néw');
  expect(gunzipSync(readFileSync(`${file}.gz`)).toString()).toBe('néw');
});

test.for(['fails', 'is aborted'])('a write that %s leaves only the earlier file', async (how) => {
  const folder = tempFolder();
  const file = join(folder, 'trace.json');
  writeFileSync(file, 'earlier');
  const controller = new AbortController();
  const chunks = twoChunks(() => {
    if (how === 'fails') throw new Error('it fails');
    controller.abort();
  });
  await expect(writeAtomically(file, chunks, controller.signal)).rejects.toThrow(/it fails|aborted/);
  expect(readdirSync(folder)).toEqual(['trace.json']);
  expect(readFileSync(file, 'utf8')).toBe('earlier');
});

test.for(['exists', 'is missing'])('writes through a link whose target %s', async (state) => {
  const folder = tempFolder();
  if (state === 'exists') writeFileSync(join(folder, 'real.json'), 'earlier');
  symlinkSync('real.json', join(folder, 'link.json'));
  await writeAtomically(join(folder, 'link.json'), twoChunks());
  expect(lstatSync(join(folder, 'link.json')).isSymbolicLink()).toBe(true);
  expect(readFileSync(join(folder, 'real.json'), 'utf8')).toBe('néw');
});

test('refuses a read-only file and a loop of links, and keeps a private file private', async () => {
  const [locked, loop, own] = ['locked', 'loop', 'own'].map((name) => join(tempFolder(), name));
  writeFileSync(locked, 'earlier', { mode: 0o444 });
  await expect(writeAtomically(locked, twoChunks())).rejects.toThrow('is read-only');
  expect(readFileSync(locked, 'utf8')).toBe('earlier');
  symlinkSync('loop', loop);
  await expect(writeAtomically(loop, twoChunks())).rejects.toThrow('cannot write there');
  writeFileSync(own, 'earlier', { mode: 0o600 });
  await writeAtomically(own, twoChunks());
  expect(statSync(own).mode & 0o777).toBe(0o600);
});

test.for([0, 7])('%i megabytes come back whole from the gzip reader that browsers have', async (count) => {
  const file = join(tempFolder(), 'trace.json.gz');
  const chunks = Array.from({ length: count * 2 }, (_, at) => `${at}é`.padEnd(1 << 19, 'abc'));
  await writeAtomically(file, chunks);
  const unpacked = new Blob([readFileSync(file)]).stream().pipeThrough(new DecompressionStream('gzip'));
  expect((await new Response(unpacked).text()) === chunks.join('')).toBe(true);
});
