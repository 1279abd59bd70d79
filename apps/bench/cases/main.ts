// Usage: npm run cases -- list|build [NAME...]
//        npm run cases -- record FOLDER [NAME...]
// A NAME is a batch, a case or BATCH/CASE. With none, every case is meant.
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { buildCases } from './harness/build.js';
import { findCases } from './harness/catalog.js';
import { recordCase } from './harness/truth.js';

const [command, ...words] = process.argv.slice(2);
if (command === 'list') {
  for (const { batch, name } of await findCases(words)) console.log(`${batch}/${name}`);
} else if (command === 'build') {
  await buildCases(await findCases(words));
} else if (command === 'record' && words.length > 0) {
  const folder = resolve(process.env.INIT_CWD ?? '', words[0]);
  const cases = await findCases(words.slice(1));
  mkdirSync(folder, { recursive: true });
  for (const subject of cases) console.log(await recordCase(subject, folder));
} else {
  console.error('usage: cases list|build [NAME...], or cases record FOLDER [NAME...]');
  process.exitCode = 2;
}
