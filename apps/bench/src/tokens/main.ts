import { fileURLToPath } from 'node:url';
import { markdown } from '../table.js';
import { traceFiles } from '../trace-files.js';
import { tokenTables } from './index.js';

const EXAMPLE = fileURLToPath(new URL('../../../../examples/slow-page.json.gz', import.meta.url));

const paths = process.argv.slice(2);
for (const table of await tokenTables(traceFiles(paths.length > 0 ? paths : [EXAMPLE])))
  console.log(markdown(table));
