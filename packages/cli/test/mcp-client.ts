import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { onTestFinished } from 'vitest';
import { BIN } from './run.js';

export const PROTOCOLS = ['2025-11-25', '2026-07-28'];

/** The official client, connected to `tracebrief mcp` for the current test. */
export async function connectMcp(
  cwd: string,
  { flags = [] as string[], protocol = PROTOCOLS[0], env = {} } = {},
) {
  const options = protocol === PROTOCOLS[0] ? {} : { versionNegotiation: { mode: 'auto' as const } };
  const client = new Client({ name: 'test', version: '1.0.0' }, options);
  onTestFinished(() => client.close());
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [BIN, 'mcp', ...flags], cwd, env }),
  );

  async function call(name: string, args: Record<string, unknown> = {}) {
    const {
      content,
      isError = false,
      structuredContent,
    } = await client.callTool({ name, arguments: args }, { timeout: 300_000 });
    if (structuredContent || content.length !== 1) throw new Error('Expected one text block');
    return { text: (content[0] as any).text as string, isError };
  }
  return { client, call };
}
