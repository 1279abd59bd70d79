import { basename, dirname } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { BIN } from '../cli.js';
import { median, type Table } from '../table.js';
import { call, keysIn, open } from '../tokens/subject.js';

type Call = [label: string, tool: string, args: Record<string, unknown>];

const REPEATS = 5;

/** The first call, which builds what it needs, and the median of the calls after it. */
async function timeCalls(
  calls: readonly Call[],
  run: (tool: string, args: Call[2]) => Promise<unknown>,
): Promise<number[][]> {
  const rows: number[][] = [];
  for (const [, tool, args] of calls) {
    const times: number[] = [];
    for (let repeat = 0; repeat <= REPEATS; repeat++) {
      const started = performance.now();
      await run(tool, args);
      times.push(performance.now() - started);
    }
    rows.push([times[0], median(times.slice(1))].map(Math.round));
  }
  return rows;
}

/** Every tool on a trace that is open, which means that its opening context has been written. */
export async function toolTable(path: string): Promise<Table> {
  const session = await open(path);
  const keys = keysIn(session.brief());
  const key = keys.find((each) => each.includes('e')) ?? 'e0';
  const { navigations } = session.facts();
  const insights = Object.keys(navigations[0]?.insights ?? {}).filter(
    (name) => navigations[0].insights[name as never] !== 'pass',
  );
  const script = session.analysis.trace.sources.scripts.findLast(({ url }) => url.startsWith('http'));
  const calls: Call[] = [
    ['whole trace', 'getMainThreadTrackSummary', {}],
    [
      'a window',
      'getMainThreadTrackSummary',
      { startMs: 500, endMs: Math.round(session.analysis.trace.bounds.end / 2000) },
    ],
    ['whole trace', 'getNetworkTrackSummary', {}],
    ['everything', 'findEvents', { query: '' }],
    ['a name', 'findEvents', { query: 'render' }],
    ['a call', 'getEventByKey', { key }],
    ['a request', 'getEventByKey', { key: 'r1' }],
    ['', 'getDetailedCallTree', { key }],
    ['', 'getFunctionCode', { key }],
    ['', 'getResourceContent', { url: script?.url ?? '' }],
    ...insights.map((name): Call => [name, 'getInsightDetails', { name }]),
  ];
  const byLibrary = await timeCalls(calls, (tool, args) => call(session, tool, args));

  const client = new Client({ name: 'bench', version: '1.0.0' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [BIN, 'mcp', '--root', dirname(path)] }),
  );
  await client.callTool({ name: 'openTrace', arguments: { path } });
  const byMcp = await timeCalls(calls, (name, args) => client.callTool({ name, arguments: args })).finally(
    () => client.close(),
  );
  return {
    title: `Tools on ${basename(path)} once it is open, ms`,
    header: ['Tool', 'Library, first', 'Library, again', 'MCP, first', 'MCP, again'],
    rows: calls.map(([label, tool], index) => [
      `\`${tool}\` ${label}`.trim(),
      ...byLibrary[index],
      ...byMcp[index],
    ]),
  };
}
