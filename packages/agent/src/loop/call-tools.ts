import type { AgentEvent } from '../events.js';
import {
  callIdentity,
  describeCall,
  type Message,
  repliesIn,
  type ToolCall,
  type ToolReply,
} from '../messages.js';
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
    repliesIn(history)
      .filter((reply) => !reply.isError)
      .map((reply) => callIdentity(reply.call)),
  );
  for (const call of calls) yield { type: 'tool-call', call };
  signal.throwIfAborted();

  const running = calls.map((call) => {
    const repeated = answered.has(callIdentity(call)) && !registry.get(call.name)?.volatile;
    answered.add(callIdentity(call));
    const pending = repeated
      ? Promise.resolve({ text: `Already answered: see the earlier reply to ${describeCall(call)}.` })
      : registry.call(call.name, call.args, context, signal);
    return { call, repeated, pending };
  });

  const replies: ToolReply[] = [];
  for (const { call, repeated, pending } of running) {
    const result: ToolResult = await unlessAborted(pending, signal);
    yield { type: 'tool-result', call, result, repeated, tokens: countTokens(result.text) };
    replies.push({ call, text: result.text, isError: result.isError ?? false, repeated });
  }
  return replies;
}
