import { cpus } from 'node:os';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { diagnosisTable } from './diagnosis/index.js';
import { modelRunTable } from './model-run/index.js';
import { speedTables } from './speed/index.js';
import { markdown, type Table } from './table.js';
import { tokenTables } from './tokens/index.js';
import { traceFiles } from './trace-files.js';

const EXAMPLE = fileURLToPath(new URL('../../../examples/slow-page.json.gz', import.meta.url));

// Each option takes a file or a folder, and may be repeated. With none, the bundled example is measured.
const paths = { type: 'string', multiple: true } as const;
const { values } = parseArgs({ options: { speed: paths, tokens: paths, causes: paths, 'model-log': paths } });
const {
  speed,
  tokens,
  causes = [],
  'model-log': logs = [],
} = Object.keys(values).length > 0 ? values : { speed: [EXAMPLE], tokens: [EXAMPLE] };
const show = (tables: readonly Table[]) => console.log(tables.map(markdown).join('\n'));

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}\n`);
if (speed) show(await speedTables(traceFiles(speed)));
show(traceFiles(logs).map(modelRunTable));
if (tokens) show(await tokenTables(traceFiles(tokens)));
for (const folder of causes) {
  const table = await diagnosisTable(basename(folder), traceFiles([folder]));
  show([table]);
  if (!table.passed) process.exitCode = 1;
}
