import type { OpenAI } from 'openai';
import { type Message, messageText, replayableArgs, type ToolCall } from '../messages.js';

export function toChatMessages(messages: readonly Message[]): OpenAI.ChatCompletionMessageParam[] {
  return messages.flatMap((message, position): OpenAI.ChatCompletionMessageParam[] => {
    if (message.role === 'user') return [{ role: 'user', content: messageText(message) }];
    if (message.role === 'tool') {
      return message.replies.map(({ call, text }, index) => ({
        role: 'tool',
        tool_call_id: idOf(call, position - 1, index),
        content: text,
      }));
    }
    const calls = message.calls.map((call, index) => ({
      id: idOf(call, position, index),
      type: 'function' as const,
      function: { name: call.name, arguments: JSON.stringify(replayableArgs(call)) },
    }));
    return [{ role: 'assistant', content: message.text, ...(calls.length > 0 && { tool_calls: calls }) }];
  });
}

/** A call that came without an id is named by its place, which an append-only history keeps. */
const idOf = (call: ToolCall, position: number, index: number) => call.id ?? `call_${position}_${index}`;
