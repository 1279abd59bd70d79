import type { Table } from '../table.js';
import { commandTables, profileTable, startupTable, unpackedMegabytes } from './commands.js';
import { toolTable } from './tools.js';

/** Tools are timed on the trace nearest to this size. */
const TOOL_TRACE_MB = 300;

export async function speedTables(paths: readonly string[]): Promise<Table[]> {
  const profiles = paths.filter((path) => path.includes('.cpuprofile'));
  const pages = paths.filter((path) => !profiles.includes(path));
  const distance = (path: string) => Math.abs(unpackedMegabytes(path) - TOOL_TRACE_MB);
  const [toolTrace] = pages.toSorted((a, b) => distance(a) - distance(b));
  return [
    ...(toolTrace ? [...commandTables(pages), await toolTable(toolTrace)] : []),
    ...(profiles.length > 0 ? [profileTable(profiles, process.env.PROFILER_CLI)] : []),
    startupTable(),
  ];
}
