import type { Message, ModelMessage } from './messages.js';
import type { ToolDeclaration } from './tools/declaration.js';

export interface ModelRequest {
  readonly system: string;
  readonly messages: readonly Message[];
  readonly tools: readonly ToolDeclaration[];
  /** False once the model must answer in words. */
  readonly allowCalls: boolean;
  readonly signal: AbortSignal;
}

/** A provider. Retries and timeouts are the loop's job, not its own. */
export interface Model {
  readonly id: string;
  /** The size of the context, where the provider is known to have a small one. */
  readonly contextTokens?: number;
  /**
   * Yields the reply's text as it arrives, and `''` for any other sign of life. Returns the whole reply,
   * or throws a `ModelError`.
   */
  stream(request: ModelRequest): AsyncIterator<string, ModelMessage>;
}
