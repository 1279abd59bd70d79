import type { Content, Part } from '@google/genai';
import { type Message, type ModelMessage, messageText, replayableArgs } from '../messages.js';

export function toContents(messages: readonly Message[], model: string): Content[] {
  return messages.map((message) => {
    if (message.role === 'user') return { role: 'user', parts: [{ text: messageText(message) }] };
    if (message.role === 'model') return { role: 'model', parts: modelParts(message, model) };
    const parts = message.replies.map(({ call: { id, name }, text, isError }) => ({
      functionResponse: { id, name, response: isError ? { error: text } : { output: text } },
    }));
    return { role: 'user', parts };
  });
}

function modelParts({ native, text, calls }: ModelMessage, model: string): Part[] {
  if (native?.model === model) return native.parts as Part[];
  // Another model's turn. It is an earlier turn, and only the current one needs signatures.
  const callParts = calls.map((call) => ({
    functionCall: { id: call.id, name: call.name, args: replayableArgs(call) },
  }));
  return text ? [{ text }, ...callParts] : callParts;
}
