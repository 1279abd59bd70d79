import type { AgentEvent } from '../events.js';
import { describeCall, type Message, type ToolCall, type ToolReply } from '../messages.js';
import type { Registry } from '../tools/registry.js';
import type { ToolResult } from '../tools/tool.js';
import { unlessAborted } from './abort.js';

interface ToolRun<Context> {
  readonly registry: Registry<Context>;
  readonly context: Context;
  readonly countTokens: (text: string) => number;
  readonly signal: AbortSignal;
}

/** Runs a step's calls at once and answers them in order. A call that the history answers does not run. */
export async function* callTools<Context>(
  calls: readonly ToolCall[],
  history: readonly Message[],
  { registry, context, countTokens, signal }: ToolRun<Context>,
): AsyncGenerator<AgentEvent, ToolReply[]> {
  const answered = new Set(
    history
      .flatMap((message) => (message.role === 'tool' ? message.replies : []))
      .filter((reply) => !reply.isError)
      .map((reply) => identity(reply.call)),
  );
  for (const call of calls) yield { type: 'tool-call', call };
  signal.throwIfAborted();

  const running = calls.map((call) => {
    const repeated = answered.has(identity(call)) && !registry.get(call.name)?.volatile;
    answered.add(identity(call));
    const pending = repeated
      ? Promise.resolve({ text: `Already answered: see the earlier reply to ${describeCall(call)}.` })
      : registry.call(call.name, call.args, context, signal);
    return { call, repeated, pending };
  });

  const replies: ToolReply[] = [];
  for (const { call, repeated, pending } of running) {
    const result: ToolResult = await unlessAborted(pending, signal);
    yield { type: 'tool-result', call, result, repeated, tokens: countTokens(result.text) };
    replies.push({ call, text: result.text, isError: result.isError ?? false });
  }
  return replies;
}

/** The same for two calls that differ only in the order of their arguments. */
function identity({ name, args }: ToolCall): string {
  const entries = Object.entries(args ?? {}).filter(([, value]) => value !== null);
  return JSON.stringify([name, entries.sort(([a], [b]) => (a < b ? -1 : 1))]);
}
