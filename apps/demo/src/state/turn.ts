import type { ToolCall, Usage } from '@tracebrief/agent';
import type { ChatEvent, ChatFocus, Claim } from '@tracebrief/assistant/chat';

export interface ToolPart {
  readonly type: 'tool';
  readonly call: ToolCall;
  /** Undefined while the tool runs. */
  readonly reply?: { readonly text: string; readonly tokens: number; readonly isError: boolean };
}

export type Part =
  | { readonly type: 'text'; readonly text: string; readonly claims?: readonly Claim[] }
  | { readonly type: 'note'; readonly text: string }
  | ToolPart;

/** A question and what has come back so far. */
export interface Turn {
  readonly question: string;
  readonly focus: ChatFocus;
  readonly about: string;
  readonly status: 'running' | 'answered' | 'stopped' | 'failed';
  readonly parts: readonly Part[];
  /** How many parts belong to model calls that have ended. A retry discards the rest. */
  readonly settled: number;
  readonly usage?: Usage;
  readonly error?: string;
  /** Why the model remembers nothing up to here. */
  readonly forgotten?: string;
}

const sameCall = (a: ToolCall, b: ToolCall) => JSON.stringify(a) === JSON.stringify(b);

export function withEvent(turn: Turn, event: ChatEvent): Turn {
  const { parts, settled } = turn;
  const withNote = (text: string, kept = parts): Turn => ({
    ...turn,
    parts: [...kept, { type: 'note', text }],
    settled: kept.length + 1,
  });

  switch (event.type) {
    case 'text': {
      const open = parts.length > settled ? parts.at(-1) : undefined;
      return open?.type === 'text'
        ? { ...turn, parts: parts.with(-1, { type: 'text', text: open.text + event.text }) }
        : { ...turn, parts: [...parts, event] };
    }
    case 'tool-call':
      return { ...turn, parts: [...parts, { type: 'tool', call: event.call }], settled: parts.length + 1 };
    case 'tool-result': {
      const { call, result, tokens } = event;
      const at = parts.findIndex((part) => part.type === 'tool' && !part.reply && sameCall(part.call, call));
      const reply = { text: result.text, tokens, isError: result.isError ?? false };
      return { ...turn, parts: parts.with(at, { type: 'tool', call, reply }) };
    }
    case 'usage':
      return { ...turn, settled: parts.length };
    case 'retry':
      return withNote(
        `${event.error.message} Trying again in ${Math.ceil(event.waitMs / 1000)} s.`,
        parts.slice(0, settled),
      );
    case 'compacted':
      return withNote(`The history was shortened from ${event.tokensBefore} to ${event.tokensAfter} tokens.`);
    case 'warning':
      return withNote(event.message);
    case 'done': {
      // The claims' offsets are into the final text, so that takes the place of the streamed one.
      const lastTool = parts.findLastIndex(({ type }) => type === 'tool');
      const kept = parts.filter(({ type }, at) => at <= lastTool || type !== 'text');
      const answer: Part = { type: 'text', text: event.text, claims: event.claims };
      return { ...turn, status: 'answered', usage: event.usage, parts: [...kept, answer] };
    }
  }
}
