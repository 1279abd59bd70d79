import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addAnnotate } from './commands/annotate.js';
import { addAsk } from './commands/ask.js';
import { addBrief } from './commands/brief.js';
import { addCompare } from './commands/compare.js';
import { addDiagnose } from './commands/diagnose.js';
import { addExport } from './commands/export.js';
import { addMcp } from './commands/mcp.js';
import { addRecord } from './commands/record.js';
import { addTool } from './commands/tool.js';
import { addView } from './commands/view.js';
import { warn } from './output.js';

/** In the order that help lists them. Each imports its libraries only when it runs. */
const COMMANDS = [
  addDiagnose,
  addView,
  addBrief,
  addTool,
  addAsk,
  addRecord,
  addCompare,
  addAnnotate,
  addExport,
  addMcp,
];

export function createProgram(): Command {
  const program = new Command('tracebrief')
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ outputError: (message) => warn(message.replace(/^error: /, '')) });
  for (const add of COMMANDS) add(program);
  return program;
}
