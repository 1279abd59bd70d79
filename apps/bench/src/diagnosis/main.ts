import { basename } from 'node:path';
import { markdown } from '../table.js';
import { traceFiles } from '../trace-files.js';
import { diagnosisTable } from './index.js';

for (const folder of process.argv.slice(2)) {
  const table = await diagnosisTable(basename(folder), traceFiles([folder]));
  console.log(markdown(table));
  if (!table.passed) process.exitCode = 1;
}
