import type { ModelError } from './errors.js';
import type { Message, ToolCall, Usage } from './messages.js';
import type { ToolResult } from './tools/tool.js';

export type AgentEvent =
  | { readonly type: 'text'; readonly text: string }
  | { readonly type: 'tool-call'; readonly call: ToolCall }
  | {
      readonly type: 'tool-result';
      readonly call: ToolCall;
      readonly result: ToolResult;
      readonly tokens: number;
      /** The tool did not run: the result points to its earlier reply. */
      readonly repeated: boolean;
    }
  /** The call is made again, so discard the text since the last `usage` event. */
  | { readonly type: 'retry'; readonly error: ModelError; readonly waitMs: number }
  | UsageEvent
  | { readonly type: 'compacted'; readonly tokensBefore: number; readonly tokensAfter: number }
  | { readonly type: 'warning'; readonly message: string }
  | DoneEvent;

/** One model call has ended. */
export interface UsageEvent {
  readonly type: 'usage';
  /** All that the call wrote, without any thinking that was streamed before it could be told from the reply. */
  readonly text: string;
  readonly usage: Usage;
  readonly modelVersion: string | undefined;
}

export interface DoneEvent {
  readonly type: 'done';
  readonly text: string;
  /** `max-steps`: the model was made to answer with what it had. `no-tools`: it cannot call any. */
  readonly reason: 'answer' | 'max-steps' | 'no-tools';
  /** The history for the next run. */
  readonly messages: readonly Message[];
  /** Summed over the run's model calls. */
  readonly usage: Usage;
  readonly modelCalls: number;
}
