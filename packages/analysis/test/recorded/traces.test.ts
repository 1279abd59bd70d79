import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { TRACES } from './recording.js';

test.each(readdirSync(TRACES))("%s is small, and holds no library's text and no machine's path", (file) => {
  const bytes = readFileSync(new URL(file, TRACES));
  const text = gunzipSync(bytes).toString();
  expect(bytes.length).toBeLessThan(200_000);
  expect(
    text.match(/(?:^|\W)(?:tmp|home|Users)\/.{0,40}|@license.{0,40}|Copyright.{0,40}/)?.[0],
  ).toBeUndefined();
});
