import { ModelError } from '../errors.js';
import {
  callIdentity,
  describeReply,
  type Message,
  messageText,
  repliesIn,
  type ToolReply,
  type UserMessage,
} from '../messages.js';

interface Compaction {
  /** Text that the new history must hold. */
  readonly keep: string;
  readonly maxTokens: number;
  readonly countTokens: (text: string) => number;
}

/**
 * The one message that starts a new history: what must be kept, the open question, the newest tool replies
 * to it, and as many earlier exchanges as fit. Editing the old history instead would break Gemini's
 * signatures, and asking the model for a summary would cost a call and could change a figure.
 */
export function compact(
  messages: readonly Message[],
  { keep, maxTokens, countTokens }: Compaction,
): UserMessage {
  const turnStart = messages.findLastIndex((message) => message.role === 'user');
  const { text } = messages[turnStart] as UserMessage;
  const [first, ...later] = exchanges(messages);
  const replies = repliesIn(messages.slice(turnStart)).map((reply) =>
    describeReply(followPointer(reply, messages)),
  );

  let room = maxTokens - countTokens(messageText({ role: 'user', text, context: keep, recap: [''] }));
  /** The newest entries that fit in `tokens`, in their order. The newest of all is shortened if need be. */
  function take(entries: readonly string[], tokens: number): string[] {
    const taken: string[] = [];
    const floor = room - tokens;
    for (const entry of entries.toReversed()) {
      const fitted = taken.length === 0 ? shorten(entry, tokens - 1, countTokens) : entry;
      const cost = countTokens(fitted) + 1;
      if (!fitted || room - cost < floor) break;
      room -= cost;
      taken.unshift(fitted);
    }
    return taken;
  }

  // The first exchange says what the conversation is about. The others take only half of what is left,
  // so that the new history has room to grow before it is compacted in turn.
  const opening = take(first ? [first] : [], room / 4);
  const newest = take(replies, room);
  if (replies.length > 0 && newest.length === 0)
    throw new ModelError('overflow', 'no room is left for a tool reply');
  const context = [keep, ...newest].filter(Boolean).join('\n\n');
  return { role: 'user', text, context, recap: [...opening, ...take(later, room / 2)] };
}

/** A pointer would outlive the reply that it points to. */
function followPointer(reply: ToolReply, messages: readonly Message[]): ToolReply {
  if (!reply.repeated) return reply;
  const wanted = callIdentity(reply.call);
  return (
    repliesIn(messages).findLast(({ call, repeated }) => !repeated && callIdentity(call) === wanted) ?? reply
  );
}

/** Each answered question with its answer, oldest first. */
function exchanges(messages: readonly Message[]): string[] {
  const found: string[] = [];
  let question = '';
  for (const message of messages) {
    if (message.role === 'user') {
      found.push(...(message.recap ?? []));
      question = message.text;
    } else if (message.role === 'model' && message.calls.length === 0) {
      found.push(`User: ${question}\nYou: ${message.text}`);
    }
  }
  return found;
}

/** Cuts between words, so that no figure is left half written. Empty if nothing fits. */
function shorten(text: string, maxTokens: number, countTokens: (text: string) => number): string {
  let shortened = text;
  for (let end = text.length; countTokens(shortened) > maxTokens; ) {
    end = Math.floor(end * 0.9);
    if (end < 20) return '';
    const wordEnd = Math.max(text.lastIndexOf(' ', end), text.lastIndexOf('\n', end));
    shortened = `${text.slice(0, wordEnd > end / 2 ? wordEnd : end)}\n[rest cut to fit the context]`;
  }
  return shortened;
}
