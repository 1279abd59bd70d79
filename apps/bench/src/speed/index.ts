import type { Table } from '../table.js';
import {
  type CommandResult,
  commandTables,
  measureCommands,
  profileTable,
  startupTable,
} from './commands.js';
import { targetTable } from './targets.js';
import { toolTable } from './tools.js';

/** Tools are timed on the trace nearest to this size. */
const TOOL_TRACE_MB = 300;

export async function speedTables(paths: readonly string[]): Promise<Table[]> {
  const profiles = paths.filter((path) => path.includes('.cpuprofile'));
  const pages = paths.filter((path) => !profiles.includes(path));
  const results = pages.map(measureCommands);
  const distance = ({ megabytes }: CommandResult) => Math.abs(megabytes - TOOL_TRACE_MB);
  const [toolTrace] = results.toSorted((a, b) => distance(a) - distance(b));
  const tools = toolTrace && (await toolTable(toolTrace.path));
  const targets = await targetTable(results, tools?.slowestMs);
  return [
    ...(targets.rows.length > 0 ? [targets] : []),
    ...(tools ? [...commandTables(results), tools] : []),
    ...(profiles.length > 0 ? [profileTable(profiles, process.env.PROFILER_CLI)] : []),
    startupTable(),
  ];
}
