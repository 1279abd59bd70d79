import { realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import type { Session } from '@tracebrief/assistant';
import { type SliceId, sliceKey } from '@tracebrief/trace';
import { BIN } from '../cli.js';
import { median, type Table } from '../table.js';
import { open, tools } from '../tokens/subject.js';

type Call = [label: string, tool: string, args: Record<string, unknown>];

const REPEATS = 5;

/** The first call, which builds what it needs, and the median of the calls after it. */
async function timeCalls(
  calls: readonly Call[],
  run: (tool: string, args: Call[2]) => Promise<{ isError?: boolean }>,
): Promise<number[][]> {
  const rows: number[][] = [];
  for (const [, tool, args] of calls) {
    const times: number[] = [];
    for (let repeat = 0; repeat <= REPEATS; repeat++) {
      const started = performance.now();
      if ((await run(tool, args)).isError) throw new Error(`${tool} failed, so its time means nothing`);
      times.push(performance.now() - started);
    }
    rows.push([times[0], median(times.slice(1))].map(Math.round));
  }
  return rows;
}

/** By the slices themselves, since a tool would warm what is about to be timed. */
function costliestFunction({ analysis: { trace } }: Session): string {
  const [thread] = trace.threads;
  const { count, self, frame, frames } = thread.slices;
  let slice = 0 as SliceId;
  for (let row = slice, most = 0; row < count; row++) {
    const { kind, url } = frames[frame[row]];
    if (kind === 'function' && url && self[row] > most) [slice, most] = [row, self[row]];
  }
  return sliceKey({ thread, slice });
}

/** Every tool on a trace that is open, which means that its opening context has been written. */
export async function toolTable(file: string): Promise<Table & { readonly slowestMs: number }> {
  // The server refuses a link that leads out of its root.
  const path = realpathSync(file);
  const session = await open(path);
  session.brief();
  const key = costliestFunction(session);
  const { navigations } = session.facts();
  const insights = Object.keys(navigations[0]?.insights ?? {}).filter(
    (name) => navigations[0].insights[name as never] !== 'pass',
  );
  const [script] = session.analysis.trace.sources.scripts
    .filter(({ url }) => url.startsWith('http'))
    .sort((a, b) => (b.text()?.length ?? 0) - (a.text()?.length ?? 0));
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
    ...(session.analysis.trace.page.requests.length > 0
      ? [['a request', 'getEventByKey', { key: 'r0' }] satisfies Call]
      : []),
    ['', 'getDetailedCallTree', { key }],
    ['', 'getFunctionCode', { key }],
    ...(script ? [['the largest script', 'getResourceContent', { url: script.url }] satisfies Call] : []),
    ...insights.map((name): Call => [name, 'getInsightDetails', { name }]),
  ];
  const byLibrary = await timeCalls(calls, (tool, args) => tools.call(tool, args, session));

  const client = new Client({ name: 'bench', version: '1.0.0' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [BIN, 'mcp', '--root', dirname(path)] }),
  );
  await client.callTool({ name: 'openTrace', arguments: { path } });
  const byMcp = await timeCalls(calls, (name, args) => client.callTool({ name, arguments: args })).finally(
    () => client.close(),
  );
  return {
    title: `Tools on ${basename(file)} once it is open, ms`,
    slowestMs: Math.max(...byLibrary.flat(), ...byMcp.flat()),
    header: ['Tool', 'Library, first', 'Library, again', 'MCP, first', 'MCP, again'],
    rows: calls.map(([label, tool], index) => [
      `\`${tool}\` ${label}`.trim(),
      ...byLibrary[index],
      ...byMcp[index],
    ]),
  };
}
