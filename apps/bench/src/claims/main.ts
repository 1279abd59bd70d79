import { markdown } from '../table.js';
import { traceFiles } from '../trace-files.js';
import { claimsTable } from './index.js';

const table = await claimsTable(traceFiles(process.argv.slice(2)));
console.log(markdown(table));
if (!table.passed) process.exitCode = 1;
