import { defineTool, type Tool } from '@tracebrief/agent';
import type { Session } from '@tracebrief/assistant';
import { comparisonText } from '@tracebrief/assistant/compare';
import { DEFAULT_MAX_TOKENS } from '@tracebrief/assistant/internal';
import { traceTools } from '@tracebrief/assistant/tools';
import { z } from 'zod';
import { compareFiles } from '../compare/runs.js';
import { CliError } from '../errors.js';
import { loadSession } from '../load.js';
import { type Call, leavingRoomFor } from './call.js';
import { recordTrace } from './record-trace.js';

const CHANGED = 'The file changed and was read again, so earlier keys no longer hold.\n';

const openTrace = defineTool({
  name: 'openTrace',
  description:
    'Start here. Reads a saved Chrome performance trace or CPU profile (plain or gzip) and returns its vitals and the ranked causes of slowness, with keys for the other tools.',
  input: z.object({ path: z.string().min(1).describe('Absolute, or relative to the project') }),
  run: async ({ path }, { workspace }: Call) => (await workspace.open(path)).brief(),
});

const paths = z.array(z.string().min(1)).min(1);

const compareTraces = defineTool({
  name: 'compareTraces',
  description:
    'Compares recordings of the same steps before and after a change: vitals, then the functions and requests behind each change. Four or more a side allow a rank test.',
  input: z.object({
    base: paths.describe('Trace files or folders from before'),
    head: paths.describe('Trace files or folders from after'),
  }),
  async run({ base, head }, { workspace }: Call, signal) {
    const { locate, locateAny, options } = workspace;
    const comparison = await compareFiles(
      { base: base.map(locateAny), head: head.map(locateAny) },
      (file) => {
        signal?.throwIfAborted();
        return loadSession(locate(file), options);
      },
    );
    const text = comparisonText(comparison, { maxTokens: options.maxTokens ?? DEFAULT_MAX_TOKENS });
    if (comparison.verdict === 'cannot-compare') throw new CliError(text);
    return text;
  },
});

/** One of the assistant's tools, with an argument that picks the trace. */
function onOpenTrace(tool: Tool<Session>): Tool<Call> {
  return defineTool({
    ...tool,
    input: tool.input.safeExtend({
      trace: z.string().optional().describe('Its path; default: the last opened'),
    }),
    async run({ trace, ...args }, { workspace }: Call, signal) {
      const { session, changed } = await workspace.get((trace as string | undefined) || undefined);
      if (!changed) return tool.run(args, session, signal);
      const result = await tool.run(args, leavingRoomFor(CHANGED, session), signal);
      return typeof result === 'string' ? CHANGED + result : { ...result, text: CHANGED + result.text };
    },
  });
}

export const MCP_TOOLS: readonly Tool<Call>[] = [
  openTrace,
  ...traceTools.map(onOpenTrace),
  recordTrace,
  compareTraces,
];
