import type { OpenAI } from 'openai';
import {
  describeReply,
  type Message,
  type ModelMessage,
  messageText,
  replayableArgs,
  type ToolCall,
} from '../messages.js';
import type { Echoes } from './reply.js';

type ChatMessage = OpenAI.ChatCompletionMessageParam;

/**
 * A step goes back as tool calls only to the `author` that made it, and only while tools are offered. Otherwise
 * it is told in words: servers refuse calls that lack their own reasoning fields, or a declaration.
 */
export function toChatMessages(
  messages: readonly Message[],
  author: string,
  hasTools: boolean,
): ChatMessage[] {
  const isOwn = (message: Message) => message.role === 'model' && message.native?.model === author;
  const sent: ChatMessage[] = [];
  /** Some chat templates refuse two messages in a row from one side. */
  function say(role: 'user' | 'assistant', content: string): void {
    const last = sent.at(-1);
    if (last?.role === role) last.content += `\n\n${content}`;
    else if (content) sent.push({ role, content });
  }

  for (const [position, message] of messages.entries()) {
    if (message.role === 'user') {
      say('user', messageText(message));
    } else if (message.role === 'model') {
      if (isOwn(message) && hasTools) sent.push(ownMessage(message, position));
      else say('assistant', message.text);
    } else if (isOwn(messages[position - 1]) && hasTools) {
      for (const [index, { call, text }] of message.replies.entries())
        sent.push({ role: 'tool', tool_call_id: idOf(call, position - 1, index), content: text });
    } else {
      say('user', message.replies.map(describeReply).join('\n\n'));
    }
  }
  return sent;
}

function ownMessage({ text, calls, native }: ModelMessage, position: number): ChatMessage {
  const [echoes, ...callEchoes] = (native?.parts ?? []) as Echoes[];
  const toolCalls = calls.map((call, index) => ({
    id: idOf(call, position, index),
    type: 'function' as const,
    function: { name: call.name, arguments: JSON.stringify(replayableArgs(call)) },
    ...callEchoes[index],
  }));
  return { role: 'assistant', content: text, ...echoes, ...(calls.length > 0 && { tool_calls: toolCalls }) };
}

/** A call that came without an id is named by its place, which an append-only history keeps. */
const idOf = (call: ToolCall, position: number, index: number) => call.id ?? `call_${position}_${index}`;
