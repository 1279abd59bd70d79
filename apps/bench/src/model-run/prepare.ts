// Lays out cases for a model that gets only the command line and the questions. Its calls go to a log.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { recordedCases, stemOf } from '../diagnosis/cases.js';
import { traceFiles } from '../trace-files.js';

const LOGGED = fileURLToPath(new URL('logged-cli.mjs', import.meta.url));

const [target, ...folders] = process.argv.slice(2);
if (folders.length === 0) {
  console.error('usage: model-run OUTPUT_FOLDER FOLDER_OF_CASES...');
  process.exit(2);
}
const output = resolve(process.env.INIT_CWD ?? '.', target);
mkdirSync(output, { recursive: true });
// A case's name gives its cause away.
const questions = recordedCases(traceFiles(folders)).map(({ name, path, truth }, index) => {
  const file = `case-${index + 1}${path.slice(stemOf(path).length)}`;
  copyFileSync(path, join(output, file));
  console.log(`${file}\t${name}`);
  return `${file}: ${truth.question}\n`;
});
writeFileSync(join(output, 'questions.txt'), questions.join(''));
const command = [process.execPath, LOGGED, join(output, 'log.jsonl')].map(
  (part) => `'${part.replaceAll("'", "'\\''")}'`,
);
writeFileSync(join(output, 'tracebrief'), `#!/bin/sh\nexec ${command.join(' ')} "$@"\n`, { mode: 0o755 });
