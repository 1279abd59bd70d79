import { defineTool, type Tool } from '@tracebrief/agent';
import type { Session } from '@tracebrief/assistant';
import { traceTools } from '@tracebrief/assistant/tools';
import { z } from 'zod';
import type { Workspace } from './workspace.js';

const CHANGED = 'The file changed and was read again, so earlier keys no longer hold.\n';

const openTrace = defineTool({
  name: 'openTrace',
  description:
    'Start here. Reads a saved Chrome performance trace or CPU profile (plain or gzip) and returns its vitals and the ranked causes of slowness, with keys for the other tools.',
  input: z.object({ path: z.string().min(1).describe('Absolute, or relative to the project') }),
  run: async ({ path }, workspace: Workspace) => (await workspace.open(path)).brief(),
});

/** One of the assistant's tools, with an argument that picks the trace. */
function onOpenTrace(tool: Tool<Session>): Tool<Workspace> {
  return defineTool({
    ...tool,
    input: tool.input.safeExtend({
      trace: z.string().optional().describe('Its path; default: the last opened'),
    }),
    async run({ trace, ...args }, workspace: Workspace, signal) {
      const { session, changed } = await workspace.get((trace as string | undefined) || undefined);
      if (!changed) return tool.run(args, session, signal);
      const maxTokens = session.maxTokens - session.countTokens(CHANGED);
      const result = await tool.run(args, session.fork({ maxTokens }), signal);
      return typeof result === 'string' ? CHANGED + result : { ...result, text: CHANGED + result.text };
    },
  });
}

export const MCP_TOOLS: readonly Tool<Workspace>[] = [openTrace, ...traceTools.map(onOpenTrace)];
