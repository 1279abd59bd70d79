export interface ToolCall {
  /** Where the provider gives one. */
  readonly id?: string;
  readonly name: string;
  /** As the model wrote them: not yet validated, and the raw text where that was not JSON. */
  readonly args: unknown;
}

export interface Usage {
  readonly input: number;
  /** Thinking included. */
  readonly output: number;
  /** The part of `input` that the provider served from its cache. */
  readonly cached: number;
  /** Set where the provider reported nothing and these are our own counts. */
  readonly estimated?: boolean;
}

export interface UserMessage {
  readonly role: 'user';
  readonly text: string;
  /** Material sent ahead of the text. Compaction drops it and keeps the text. */
  readonly context?: string;
  /** Earlier questions and answers, which compaction carries from one history to the next. */
  readonly recap?: readonly string[];
}

export interface ModelMessage {
  readonly role: 'model';
  readonly text: string;
  readonly calls: readonly ToolCall[];
  /** The reply in the provider's own form, for the same model to get back unedited. */
  readonly native?: { readonly model: string; readonly parts: readonly unknown[] };
  readonly usage?: Usage;
  /** The model that answered, which an alias does not tell. */
  readonly modelVersion?: string;
}

export interface ToolReply {
  readonly call: ToolCall;
  readonly text: string;
  readonly isError: boolean;
  /** The text only points to the reply to an earlier, equal call. */
  readonly repeated: boolean;
}

/** Answers every call of the model message before it, in the same order. */
export interface ToolMessage {
  readonly role: 'tool';
  readonly replies: readonly ToolReply[];
}

export type Message = UserMessage | ModelMessage | ToolMessage;

export const describeCall = ({ name, args }: ToolCall): string => `${name}(${JSON.stringify(args ?? {})})`;

/** A call and its reply in words, for a history that cannot hold them as they were. */
export const describeReply = ({ call, text }: ToolReply): string =>
  `You called ${describeCall(call)}:\n${text}`;

/** The same for two calls that differ only in the order of their arguments. */
export function callIdentity({ name, args }: ToolCall): string {
  const entries = Object.entries(args ?? {}).filter(([, value]) => value !== null);
  return JSON.stringify([name, entries.sort(([a], [b]) => (a < b ? -1 : 1))]);
}

export const repliesIn = (messages: readonly Message[]): ToolReply[] =>
  messages.flatMap((message) => (message.role === 'tool' ? message.replies : []));

/** A message as the model reads it. */
export function messageText(message: Message): string {
  switch (message.role) {
    case 'user': {
      const { context, recap = [], text } = message;
      const earlier = recap.length > 0 ? ['Earlier in this conversation:', ...recap] : [];
      const preamble = context ? [context, ...earlier] : earlier;
      return preamble.length > 0 ? [...preamble, `Question: ${text}`].join('\n\n') : text;
    }
    case 'model':
      return [message.text, ...message.calls.map(describeCall)].join('\n');
    case 'tool':
      return message.replies.map(({ text }) => text).join('\n');
  }
}

/** Servers refuse a history whose arguments are not an object, so broken ones go back as `{}`. */
export function replayableArgs({ args }: ToolCall): Record<string, unknown> {
  return typeof args === 'object' && !Array.isArray(args) ? { ...args } : {};
}
