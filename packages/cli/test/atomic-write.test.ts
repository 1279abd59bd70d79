import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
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
