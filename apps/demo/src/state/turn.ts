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

/** What has been streamed of the model call that has not ended. */
export function openText({ parts, settled }: Turn): string {
  const open = parts.length > settled ? parts.at(-1) : undefined;
  return open?.type === 'text' ? open.text : '';
}

/** The claims' offsets are into the call's final text, so that takes the place of the streamed one. */
export function withChecked(turn: Turn, { text, claims }: { text: string; claims?: readonly Claim[] }): Turn {
  const parts = turn.parts.slice(0, turn.settled);
  if (text) parts.push({ type: 'text', text, claims });
  return { ...turn, parts, settled: parts.length };
}

/** All that the model wrote, as Markdown. */
export const answerOf = ({ parts }: Turn): string =>
  parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n\n');

export function withEvent(turn: Turn, event: ChatEvent): Turn {
  const { parts, settled } = turn;
  const withNote = (text: string, kept = parts): Turn => ({
    ...turn,
    parts: [...kept, { type: 'note', text }],
    settled: kept.length + 1,
  });

  switch (event.type) {
    case 'text':
      return {
        ...turn,
        parts: [...parts.slice(0, settled), { type: 'text', text: openText(turn) + event.text }],
      };
    case 'tool-call':
      return { ...turn, parts: [...parts, { type: 'tool', call: event.call }], settled: parts.length + 1 };
    case 'tool-result': {
      const { call, result, tokens } = event;
      const at = parts.findIndex((part) => part.type === 'tool' && !part.reply && sameCall(part.call, call));
      const reply = { text: result.text, tokens, isError: result.isError ?? false };
      return { ...turn, parts: parts.with(at, { type: 'tool', call, reply }) };
    }
    case 'usage':
      return withChecked(turn, event);
    case 'retry':
      return withNote(
        `${event.error.message} Trying again in ${Math.ceil(event.waitMs / 1000)} s.`,
        parts.slice(0, settled),
      );
    case 'compacted':
      return withNote(`The history was shortened from ${event.tokensBefore} to ${event.tokensAfter} tokens.`);
    case 'warning':
      return withNote(event.message);
    case 'done':
      return { ...turn, status: 'answered', usage: event.usage };
  }
}
